/// The bytes of a data file, for generated code. It runs only while a static is compiled, so the
/// panic is a build error, whose text is `damaged`.
#[doc(hidden)]
#[track_caller]
pub const fn data_file<'a, const LEN: usize>(bytes: &'a [u8], damaged: &str) -> &'a [u8; LEN] {
    match bytes.split_first_chunk() {
        Some((whole, [])) => whole,
        _ => panic!("{}", damaged),
    }
}
