//! The run-length-limited code, against a search of all 14-bit strings.

use consumer::channel::{decode, encode};

#[test]
fn bytes_take_the_first_256_allowed_words_and_nothing_else_decodes() {
    let mut bytes = 0..=u8::MAX;
    for number in 0..1 << 14 {
        let text = format!("{number:014b}");
        let bits = std::array::from_fn(|i| text.as_bytes()[i] - b'0');
        let allowed = !["11", "101", "00000000000"].iter().any(|banned| text.contains(banned));
        let byte = if allowed { bytes.next() } else { None };
        assert_eq!(decode(&bits), byte);
        if let Some(byte) = byte {
            assert_eq!(encode(byte), Ok(bits));
        }
    }
    assert_eq!(bytes.next(), None);
}
