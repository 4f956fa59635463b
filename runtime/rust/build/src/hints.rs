//! Turns the calls that `restrict!`, `launch_bounds!` and `unroll!` leave into LLVM's annotations.

use crate::llvm::{self, Ref};
use std::collections::HashSet;
use std::ptr::null_mut;

pub unsafe fn apply(module: Ref) {
    let context = llvm::GetModuleContext(module);
    let hints = [
        (c"__crosswarp_restrict", restrict as unsafe fn(Ref, Ref)),
        (c"__crosswarp_launch_bounds", bound_launches),
        (c"__crosswarp_unroll", unroll),
    ];
    for (name, take) in hints {
        for hint in llvm::calls_of(module, name) {
            take(context, hint);
            llvm::InstructionEraseFromParent(hint);
        }
    }
}

/// The call of a `#[kernel]` function by the entry that the driver starts.
unsafe fn call_from_entry(function: Ref) -> Option<Ref> {
    llvm::users(function).into_iter().find(|&user| {
        !llvm::IsAInstruction(user).is_null() && llvm::is_kernel(llvm::function_of(user))
    })
}

unsafe fn restrict(context: Ref, hint: Ref) {
    let mark = |function: Ref, pointer: Ref| {
        let index = llvm::parameters(function)
            .iter()
            .position(|&parameter| parameter == pointer)? as u32;
        llvm::add_flag(context, function, index + 1, "noalias");
        Some(index)
    };
    let function = llvm::function_of(hint);
    let index = mark(function, llvm::GetOperand(hint, 0));
    // Only an entry's own parameters are read through the cache for constant data.
    if let (Some(index), Some(call)) = (index, call_from_entry(function)) {
        mark(llvm::function_of(call), llvm::GetOperand(call, index));
    }
}

unsafe fn bound_launches(context: Ref, hint: Ref) {
    let Some(call) = call_from_entry(llvm::function_of(hint)) else {
        return;
    };
    for (index, key) in [(0, "nvvm.maxntid"), (1, "nvvm.minctasm")] {
        let bound = llvm::ConstIntGetZExtValue(llvm::GetOperand(hint, index));
        if bound != 0 {
            llvm::add_setting(context, llvm::function_of(call), key, &bound.to_string());
        }
    }
}

unsafe fn unroll(context: Ref, hint: Ref) {
    let string = |text: &str| llvm::MDStringInContext2(context, text.as_ptr(), text.len());
    let node =
        |operands: &[Ref]| llvm::MDNodeInContext2(context, operands.as_ptr(), operands.len());
    let count = llvm::GetOperand(hint, 0);
    let request = match llvm::ConstIntGetZExtValue(count) {
        0 => node(&[string("llvm.loop.unroll.enable")]),
        1 => node(&[string("llvm.loop.unroll.disable")]),
        _ => node(&[
            string("llvm.loop.unroll.count"),
            llvm::ValueAsMetadata(count),
        ]),
    };
    // A loop's node starts with itself.
    let identity = node(&[null_mut(), request]);
    let annotation = llvm::MetadataAsValue(context, identity);
    llvm::ReplaceMDNodeOperandWith(annotation, 0, identity);
    let kind = llvm::metadata_kind(context, "llvm.loop");
    for branch in back_edges_around(llvm::GetInstructionParent(hint)) {
        llvm::SetMetadata(branch, kind, annotation);
    }
}

/// The branches back to the head of the loop whose body starts with the block. That head is the last one on a
/// path from the function's entry to the block.
unsafe fn back_edges_around(body: Ref) -> Vec<Ref> {
    let entry = llvm::GetFirstBasicBlock(llvm::GetBasicBlockParent(body));
    let mut path = vec![(entry, 0)];
    let mut seen = HashSet::from([entry]);
    let mut path_to_body = Vec::new();
    let mut back_edges = Vec::new();
    while let Some((block, followed)) = path.pop() {
        let branch = llvm::GetBasicBlockTerminator(block);
        if followed == llvm::GetNumSuccessors(branch) {
            continue;
        }
        path.push((block, followed + 1));
        if block == body {
            path_to_body = path.iter().map(|&(step, _)| step).collect();
        }
        let next = llvm::GetSuccessor(branch, followed);
        if seen.insert(next) {
            path.push((next, 0));
        } else if path.iter().any(|&(step, _)| step == next) {
            back_edges.push((branch, next));
        }
    }
    let head = path_to_body
        .into_iter()
        .rfind(|&step| back_edges.iter().any(|&(_, target)| target == step));
    back_edges
        .into_iter()
        .filter(|&(_, target)| Some(target) == head)
        .map(|(branch, _)| branch)
        .collect()
}
