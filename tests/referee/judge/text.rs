//! Inputs and outputs are bytes. This reads a saved file into them, and shows them as text.

use std::ffi::OsStr;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const CTRL_Z: u8 = 0x1a;

/// Turns UTF-16 with a byte-order mark into UTF-8, and leaves any other bytes as they are. It drops
/// what editors add: byte-order marks, and a closing Ctrl-Z.
pub(crate) fn decode(saved: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(saved);
    decoder.read_to_end(&mut bytes).expect("memory can be read");
    while bytes.starts_with(BYTE_ORDER_MARK) {
        bytes.drain(..BYTE_ORDER_MARK.len());
    }
    let last_letter = bytes.iter().rposition(|&byte| !byte.is_ascii_whitespace() && byte != CTRL_Z);
    let ending = bytes.split_off(last_letter.map_or(0, |index| index + 1));
    bytes.extend(ending.into_iter().filter(|&byte| byte != CTRL_Z));
    bytes
}

/// Turns each CRLF, and each lone CR, into LF.
pub(crate) fn with_lf(bytes: &[u8]) -> Vec<u8> {
    let mut changed = Vec::with_capacity(bytes.len());
    let mut is_after_cr = false;
    for &byte in bytes {
        match byte {
            b'\r' => changed.push(b'\n'),
            b'\n' if is_after_cr => {}
            _ => changed.push(byte),
        }
        is_after_cr = byte == b'\r';
    }
    changed
}

/// Removes what we forgive in an output: CRLF, blanks at the end of a line, and closing line ends.
///
/// That is stricter than testlib and Kattis, which compare words in any spacing. It is so on
/// purpose, since not every judge does.
pub(crate) fn tidy(output: &[u8]) -> Vec<u8> {
    let mut tidied = Vec::with_capacity(output.len());
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        let mut line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        while let [before @ .., b' ' | b'\t'] = line {
            line = before;
        }
        tidied.extend_from_slice(line);
        tidied.push(b'\n');
    }
    while tidied.ends_with(b"\n") {
        tidied.pop();
    }
    tidied
}

/// As text, with `\xC2` and the like for each byte that is not UTF-8.
pub(crate) fn escaped(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            text += &format!("\\x{byte:02X}");
        }
    }
    text
}

/// The same for a file's name, so that two names in a legacy code page stay distinct.
pub(crate) fn escaped_name(name: impl AsRef<OsStr>) -> String {
    escaped(name.as_ref().as_encoded_bytes())
}
