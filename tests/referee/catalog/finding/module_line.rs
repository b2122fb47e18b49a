//! The line that puts a problem's file in the list, whatever the problem is called.

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// A module of such a name would hide what the list, or a file in it, imports.
const NAMES_IN_USE: &str = "std core fastrand itertools match_heaps";

/// The line compiles with no warning. `file` counts from the list's folder.
pub fn module_line(name: &str, file: &str) -> String {
    let snake_case = snake_case(name);
    let is_taken = KEYWORDS.split(' ').chain(NAMES_IN_USE.split(' ')).any(|word| word == name);
    if snake_case == name && name.starts_with(char::is_alphabetic) && !is_taken {
        return format!("mod {name};");
    }
    format!("#[path = {file:?}] mod problem_{snake_case};")
}

/// Plain ASCII, in which any other letter is spelled by its code.
fn snake_case(name: &str) -> String {
    let mut words = Vec::new();
    for word in name.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric()) {
        let mut spelled = String::new();
        for letter in word.chars() {
            if letter.is_ascii() {
                spelled.push(letter.to_ascii_lowercase());
            } else {
                spelled += &format!("u{:x}", u32::from(letter));
            }
        }
        words.push(spelled);
    }
    words.retain(|word| !word.is_empty());
    words.join("_")
}
