//! CUDA's qualifiers, as attributes. Most hand their item on to a macro of the `crosswarp` crate.

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// Makes the function `name` a kernel, which the host starts with `name::launch`.
#[proc_macro_attribute]
pub fn kernel(_: TokenStream, function: TokenStream) -> TokenStream {
    let signature = function
        .clone()
        .into_iter()
        .skip_while(|token| !is_word(token, "fn"))
        .skip(1)
        .take(2)
        .map(without_mut_bindings);
    let entry = invoke("__kernel", signature.collect());
    TokenStream::from_iter([function, entry])
}

/// Leaves the item out of the GPU's code.
#[proc_macro_attribute]
pub fn host(_: TokenStream, item: TokenStream) -> TokenStream {
    TokenStream::from_iter([parse(r#"#[cfg(not(target_arch = "nvptx64"))]"#), item])
}

/// Puts a `static mut` in the device's memory, where the host can copy to and from it.
#[proc_macro_attribute]
pub fn device(_: TokenStream, variable: TokenStream) -> TokenStream {
    in_section(".global", variable)
}

/// As `device`, for a variable that kernels only read.
#[proc_macro_attribute]
pub fn constant(_: TokenStream, variable: TokenStream) -> TokenStream {
    in_section(".const", variable)
}

/// Turns a `static` of type `T` into a `Managed<T>`, which both sides can use.
#[proc_macro_attribute]
pub fn managed(_: TokenStream, variable: TokenStream) -> TokenStream {
    invoke("__managed", variable)
}

fn in_section(section: &str, variable: TokenStream) -> TokenStream {
    let placement =
        format!(r#"#[cfg_attr(target_arch = "nvptx64", no_mangle, link_section = "{section}")]"#);
    TokenStream::from_iter([parse(&placement), variable])
}

fn invoke(name: &str, input: TokenStream) -> TokenStream {
    let mut call = parse(&format!("::crosswarp::{name}!"));
    call.extend([TokenTree::from(Group::new(Delimiter::Brace, input))]);
    call
}

/// `(mut x: *mut f32)` becomes `(x: *mut f32)`.
fn without_mut_bindings(token: TokenTree) -> TokenTree {
    let TokenTree::Group(parameters) = &token else {
        return token;
    };
    let mut starts_parameter = true;
    let kept = parameters.stream().into_iter().filter(|token| {
        let is_binding = starts_parameter && is_word(token, "mut");
        starts_parameter = matches!(token, TokenTree::Punct(mark) if *mark == ',');
        !is_binding
    });
    Group::new(parameters.delimiter(), kept.collect()).into()
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name.to_string() == word)
}

fn parse(text: &str) -> TokenStream {
    text.parse().expect("the text is valid Rust")
}
