//! Takes out the checks that CUDA does not make.

use crate::llvm::{self, opcode, Ref};

/// Parts of the names of what `core` calls when an index, a divisor or a result is out of range.
const CHECKS: [&str; 3] = ["panic_bounds_check", "_overflow", "_by_zero"];
const SIGNED_OPERATIONS: [(&str, u32); 3] = [
    ("llvm.sadd.with", opcode::ADD),
    ("llvm.ssub.with", opcode::SUB),
    ("llvm.smul.with", opcode::MUL),
];
const IN_BOUNDS: u32 = 1;

pub unsafe fn remove(module: Ref) {
    let builder = llvm::CreateBuilderInContext(llvm::GetModuleContext(module));
    for panic in panics(module) {
        let name = llvm::name_of(panic);
        if name.contains("panicking") && CHECKS.iter().any(|check| name.contains(check)) {
            for call in llvm::users(panic) {
                bypass(llvm::GetInstructionParent(call), builder);
            }
        }
    }
}

/// Rust promises that an index is not negative, and that what is loaded has a value. C does not: its index may
/// reach into the row before, and it may copy what was never set.
pub unsafe fn withdraw_promises(module: Ref) {
    let has_value = llvm::metadata_kind(llvm::GetModuleContext(module), "noundef");
    for instruction in llvm::instructions(module) {
        match llvm::GetInstructionOpcode(instruction) {
            opcode::ELEMENT_POINTER if llvm::GEPGetNoWrapFlags(instruction) & IN_BOUNDS != 0 => {
                llvm::GEPSetNoWrapFlags(instruction, IN_BOUNDS)
            }
            opcode::LOAD => llvm::SetMetadata(instruction, has_value, std::ptr::null_mut()),
            _ => {}
        }
    }
}

/// Any other panic ends the launch with an error.
pub unsafe fn trap_on_panic(module: Ref) {
    let context = llvm::GetModuleContext(module);
    let builder = llvm::CreateBuilderInContext(context);
    let trap = llvm::GetNamedFunction(module, c"__crosswarp_trap".as_ptr());
    for panic in panics(module).filter(|&panic| llvm::IsDeclaration(panic) != 0) {
        llvm::PositionBuilderAtEnd(
            builder,
            llvm::AppendBasicBlockInContext(context, panic, c"".as_ptr()),
        );
        llvm::BuildCall2(
            builder,
            llvm::GlobalGetValueType(trap),
            trap,
            [].as_ptr(),
            0,
            c"".as_ptr(),
        );
        llvm::BuildUnreachable(builder);
    }
}

unsafe fn panics(module: Ref) -> impl Iterator<Item = Ref> {
    llvm::functions(module).into_iter().filter(|&function| {
        let name = llvm::name_of(function);
        llvm::has_flag(function, "noreturn")
            && (name.contains("4core") || name.contains("rust_begin_unwind"))
    })
}

/// Makes the branches that can lead to the block go the other way.
unsafe fn bypass(block: Ref, builder: Ref) {
    for branch in llvm::users(llvm::BasicBlockAsValue(block)) {
        if llvm::IsABranchInst(branch).is_null() || llvm::IsConditional(branch) == 0 {
            continue;
        }
        let condition = llvm::GetCondition(branch);
        let passes_if_true = llvm::GetSuccessor(branch, 0) != block;
        llvm::SetCondition(
            branch,
            llvm::ConstInt(llvm::TypeOf(condition), passes_if_true.into(), 0),
        );
        if llvm::GetInstructionOpcode(condition) == opcode::EXTRACT_VALUE {
            rule_out_overflow(llvm::GetOperand(condition, 0), builder);
        }
    }
}

/// Knowing that signed indices do not wrap, LLVM can widen them and fold their constants into addresses.
unsafe fn rule_out_overflow(checked: Ref, builder: Ref) {
    if llvm::GetInstructionOpcode(checked) != opcode::CALL {
        return;
    }
    let name = llvm::name_of(llvm::GetCalledValue(checked));
    let Some(&(_, operation)) = SIGNED_OPERATIONS
        .iter()
        .find(|(start, _)| name.starts_with(start))
    else {
        return;
    };
    llvm::PositionBuilderBefore(builder, checked);
    let [left, right] = [0, 1].map(|index| llvm::GetOperand(checked, index));
    let result = llvm::BuildBinOp(builder, operation, left, right, c"".as_ptr());
    if !llvm::IsAInstruction(result).is_null() {
        llvm::SetNSW(result, 1);
    }
    for part in llvm::users(checked) {
        if llvm::GetInstructionOpcode(part) == opcode::EXTRACT_VALUE && *llvm::GetIndices(part) == 0
        {
            llvm::ReplaceAllUsesWith(part, result);
        }
    }
}
