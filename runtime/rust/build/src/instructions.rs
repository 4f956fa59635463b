//! Operations for which the GPU has better instructions than LLVM would choose.

use crate::llvm::{self, Ref};
use std::ffi::CString;

/// Longer copies are left as loops, which need fewer registers.
const MOST_PIECES: u64 = 16;
const WIDEST_ACCESS: u64 = 16;

/// The GPU's conversions to integers saturate by themselves. LLVM would test the limits all the same.
pub unsafe fn convert_directly(module: Ref) {
    for (float, source) in [("f32", "f"), ("f64", "d")] {
        for (sign, integer, target) in [
            ("s", "i32", "i"),
            ("u", "i32", "ui"),
            ("s", "i64", "ll"),
            ("u", "i64", "ull"),
        ] {
            let [general, direct] = [
                format!("llvm.fpto{sign}i.sat.{integer}.{float}"),
                format!("llvm.nvvm.{source}2{target}.rz"),
            ]
            .map(|name| CString::new(name).expect("the name has no zero"));
            let general = llvm::GetNamedFunction(module, general.as_ptr());
            if !general.is_null() {
                llvm::ReplaceAllUsesWith(
                    general,
                    llvm::AddFunction(module, direct.as_ptr(), llvm::GlobalGetValueType(general)),
                );
            }
        }
    }
}

/// Copies a small struct in the widest pieces that its alignment allows, and loads all before it stores any.
pub unsafe fn widen_copies(module: Ref) {
    let context = llvm::GetModuleContext(module);
    let builder = llvm::CreateBuilderInContext(context);
    let is_copy = |&function: &Ref| {
        ["llvm.memcpy.", "llvm.memmove."]
            .iter()
            .any(|start| llvm::name_of(function).starts_with(start))
    };
    for copy in llvm::functions(module)
        .into_iter()
        .filter(is_copy)
        .flat_map(|function| llvm::users(function))
    {
        let [destination, source, size, is_volatile] =
            [0, 1, 2, 3].map(|index| llvm::GetOperand(copy, index));
        if llvm::IsAConstantInt(size).is_null() || llvm::ConstIntGetZExtValue(is_volatile) != 0 {
            continue;
        }
        let size = llvm::ConstIntGetZExtValue(size);
        let width = 1
            << (size | alignment_of(copy, 1) | alignment_of(copy, 2) | WIDEST_ACCESS)
                .trailing_zeros();
        if width < 4 || size / width > MOST_PIECES {
            continue;
        }
        llvm::PositionBuilderBefore(builder, copy);
        let word = llvm::Int32TypeInContext(context);
        let piece = if width == 4 {
            word
        } else {
            llvm::VectorType(word, width as u32 / 4)
        };
        let at = |pointer, index| {
            llvm::BuildInBoundsGEP2(
                builder,
                piece,
                pointer,
                &llvm::ConstInt(word, index, 0),
                1,
                c"".as_ptr(),
            )
        };
        let loads: Vec<_> = (0..size / width)
            .map(|index| llvm::BuildLoad2(builder, piece, at(source, index), c"".as_ptr()))
            .collect();
        for (index, load) in (0..).zip(loads) {
            llvm::SetAlignment(load, width as u32);
            llvm::SetAlignment(
                llvm::BuildStore(builder, load, at(destination, index)),
                width as u32,
            );
        }
        llvm::InstructionEraseFromParent(copy);
    }
}

/// Arguments are counted from 1.
unsafe fn alignment_of(call: Ref, argument: u32) -> u64 {
    let attribute = llvm::GetCallSiteEnumAttribute(call, argument, llvm::attribute_kind("align"));
    if attribute.is_null() {
        1
    } else {
        llvm::GetEnumAttributeValue(attribute)
    }
}
