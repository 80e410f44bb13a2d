//! WebAssembly, under `wasm.mjs`.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    #[link_name = "print"]
    safe fn host_print(at: *const u8, len: usize);
}

#[unsafe(no_mangle)]
extern "C" fn start() -> i32 {
    super::status()
}

pub fn print(text: &str) {
    host_print(text.as_ptr(), text.len());
}

pub fn exit(_: i32) -> ! {
    core::arch::wasm32::unreachable()
}
