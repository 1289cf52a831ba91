//! Bytes to text: UTF-8, UTF-16, CP949, and failing those Windows-1252.

use encoding_rs::{
    CoderResult, DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

const CHUNK: usize = 1 << 20;

/// The bytes as text, if they need no decoding.
pub fn as_utf8(bytes: &[u8]) -> Option<&str> {
    // UTF-16 with no byte-order mark passes as UTF-8.
    utf16_without_mark(bytes).is_none().then(|| simdutf8::basic::from_utf8(bytes).ok())?
}

/// The bytes as text, in whichever encoding they fit.
pub fn decode(mut bytes: Vec<u8>) -> String {
    if utf16_without_mark(&bytes).is_none() {
        match String::from_utf8(bytes) {
            Ok(text) => return text,
            Err(not_utf8) => bytes = not_utf8.into_bytes(),
        }
    }
    let mut decoder = encoding_of(&bytes).new_decoder();
    let mut text = String::new();
    // Reversed, the bytes can be given back to the system as they are decoded, so that a large
    // input is never in memory twice.
    bytes.reverse();
    while !bytes.is_empty() {
        let mut chunk = bytes.split_off(bytes.len().saturating_sub(CHUNK));
        bytes.shrink_to_fit();
        chunk.reverse();
        let mut decoded =
            String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or(0));
        let (result, ..) = decoder.decode_to_string(&chunk, &mut decoded, bytes.is_empty());
        debug_assert_eq!(result, CoderResult::InputEmpty);
        text.push_str(&decoded);
    }
    text
}

/// A byte-order mark overrules this when decoding.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let is_cut_off_utf8 = str::from_utf8(bytes).is_err_and(|error| {
        error.error_len().is_none() && !bytes[..error.valid_up_to()].is_ascii()
    });
    match utf16_without_mark(bytes) {
        Some(utf16) => utf16,
        None if is_cut_off_utf8 => UTF_8,
        None if is_cp949(bytes) => EUC_KR,
        None => WINDOWS_1252,
    }
}

/// Digits and brackets in UTF-16 have a NUL for one of their two bytes.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(1 << 16)].as_chunks::<2>().0;
    let nuls =
        |half: usize| units.iter().filter(|unit| unit[half] == 0 && unit[1 - half] != 0).count();
    let (first, second) = (nuls(0), nuls(1));
    (first.max(second) * 16 > units.len()).then_some(if second >= first {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

fn is_cp949(mut bytes: &[u8]) -> bool {
    let (mut decoder, mut scratch) = (EUC_KR.new_decoder_without_bom_handling(), [0; 4096]);
    loop {
        match decoder.decode_to_utf8_without_replacement(bytes, &mut scratch, true) {
            (DecoderResult::OutputFull, read, _) => bytes = &bytes[read..],
            (result, ..) => return result == DecoderResult::InputEmpty,
        }
    }
}
