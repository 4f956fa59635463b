//! Floating-point arithmetic by nvcc's rules.

use crate::llvm::{self, opcode, Ref};
use std::ffi::CString;

#[derive(Clone, Copy)]
pub struct Arithmetic {
    pub is_fast: bool,
    pub may_fuse: bool,
}

const MAY_CONTRACT: u32 = 1 << 5;
const MAY_APPROXIMATE: u32 = 1 << 6;
/// Those that `--use_fast_math` replaces.
const FAST_FUNCTIONS: [&str; 9] = [
    "sinf", "cosf", "tanf", "expf", "exp10f", "logf", "log2f", "log10f", "powf",
];

/// Comes before libdevice is linked in.
pub unsafe fn choose_functions(module: Ref, arithmetic: Arithmetic) {
    for function in llvm::functions(module) {
        let name = llvm::name_of(function);
        let bare = name.strip_prefix("__nv_").unwrap_or_default();
        if !arithmetic.is_fast || !FAST_FUNCTIONS.contains(&bare) {
            continue;
        }
        let name = CString::new(format!("__nv_fast_{bare}")).expect("the name has no zero");
        let declared = llvm::GetNamedFunction(module, name.as_ptr());
        if declared.is_null() {
            llvm::SetValueName2(function, name.as_ptr().cast(), name.count_bytes());
        } else {
            llvm::ReplaceAllUsesWith(function, declared);
        }
    }
}

pub unsafe fn set_rules(module: Ref, arithmetic: Arithmetic) {
    for instruction in llvm::instructions(module) {
        match llvm::GetInstructionOpcode(instruction) {
            opcode::FADD | opcode::FSUB | opcode::FMUL if arithmetic.may_fuse => {
                llvm::SetFastMathFlags(instruction, MAY_CONTRACT)
            }
            opcode::FDIV if arithmetic.is_fast => {
                llvm::SetFastMathFlags(instruction, MAY_APPROXIMATE)
            }
            _ => {}
        }
    }
    for function in llvm::functions(module) {
        if arithmetic.is_fast && llvm::IsDeclaration(function) == 0 {
            llvm::add_setting(
                llvm::GetModuleContext(module),
                function,
                "denormal-fp-math-f32",
                "preserve-sign,preserve-sign",
            );
        }
    }
    answer_libdevice(module, arithmetic);
}

/// libdevice asks how it is being compiled. LLVM would answer that square roots may be approximate.
unsafe fn answer_libdevice(module: Ref, arithmetic: Arithmetic) {
    for question in llvm::calls_of(module, c"__nvvm_reflect") {
        let mut string = question;
        while llvm::IsAGlobalVariable(string).is_null() {
            string = llvm::GetOperand(string, 0);
        }
        let answer =
            match llvm::text(llvm::GetAsString(llvm::GetInitializer(string), &mut 0)).as_str() {
                "__CUDA_FTZ" => arithmetic.is_fast,
                "__CUDA_PREC_SQRT" | "__CUDA_PREC_DIV" => !arithmetic.is_fast,
                _ => continue,
            };
        llvm::ReplaceAllUsesWith(
            question,
            llvm::ConstInt(llvm::TypeOf(question), answer.into(), 0),
        );
        llvm::InstructionEraseFromParent(question);
    }
}
