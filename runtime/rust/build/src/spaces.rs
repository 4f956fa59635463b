//! The GPU's kinds of memory, which Rust's types do not tell apart.

use crate::llvm::{self, opcode, Ref};

const GLOBAL: u32 = 1;
const SHARED: u32 = 3;
const CONSTANT: u32 = 4;

/// Moves each static to the address space that its section names.
pub unsafe fn place_variables(module: Ref) {
    for old in llvm::variables(module) {
        let name = llvm::name_of(old);
        let is_placed = llvm::GetPointerAddressSpace(llvm::TypeOf(old)) != 0;
        if is_placed || name.starts_with("llvm.") || llvm::IsDeclaration(old) != 0 {
            continue;
        }
        let (space, is_host_visible) = match llvm::text(llvm::GetSection(old)).as_str() {
            ".shared" => (SHARED, false),
            ".const" => (CONSTANT, true),
            ".global" => (GLOBAL, true),
            _ => (GLOBAL, false),
        };
        let kind = llvm::GlobalGetValueType(old);
        let new = llvm::AddGlobalInAddressSpace(module, kind, c"".as_ptr(), space);
        llvm::SetInitializer(
            new,
            if space == SHARED {
                llvm::GetUndef(kind)
            } else {
                llvm::GetInitializer(old)
            },
        );
        llvm::SetAlignment(new, llvm::GetAlignment(old));
        if is_host_visible {
            llvm::SetExternallyInitialized(new, 1);
        } else {
            llvm::SetLinkage(new, llvm::INTERNAL_LINKAGE);
            llvm::SetGlobalConstant(new, llvm::IsGlobalConstant(old));
            llvm::SetUnnamedAddress(new, llvm::GetUnnamedAddress(old));
        }
        llvm::ReplaceAllUsesWith(old, llvm::ConstAddrSpaceCast(new, llvm::TypeOf(old)));
        llvm::DeleteGlobal(old);
        llvm::SetValueName2(new, name.as_ptr(), name.len());
    }
}

/// Rust's atomics hold across the whole system. CUDA's hold across the device, which costs less.
pub unsafe fn narrow_atomics(module: Ref) {
    let scope = "device";
    let scope = llvm::GetSyncScopeID(llvm::GetModuleContext(module), scope.as_ptr(), scope.len());
    for instruction in llvm::instructions(module) {
        if matches!(
            llvm::GetInstructionOpcode(instruction),
            opcode::ATOMIC_UPDATE | opcode::COMPARE_EXCHANGE
        ) {
            llvm::SetAtomicSyncScopeID(instruction, scope);
        }
    }
}
