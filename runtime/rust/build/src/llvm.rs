//! The part of LLVM's C interface that is needed, from a library that is opened at run time.

#![allow(non_snake_case)]

use crate::Result;
use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::iter::successors;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::sync::OnceLock;

/// Any of LLVM's objects.
pub type Ref = *mut c_void;
type Text = *const c_char;
type Bool = c_int;

pub const FUNCTION_INDEX: u32 = u32::MAX;
pub const LINK_ONCE_LINKAGE: u32 = 3;
pub const INTERNAL_LINKAGE: u32 = 8;
const KERNEL_CONVENTION: u32 = 71;

pub mod opcode {
    pub const ADD: u32 = 8;
    pub const FADD: u32 = 9;
    pub const SUB: u32 = 10;
    pub const FSUB: u32 = 11;
    pub const MUL: u32 = 12;
    pub const FMUL: u32 = 13;
    pub const FDIV: u32 = 16;
    pub const LOAD: u32 = 27;
    pub const ELEMENT_POINTER: u32 = 29;
    pub const CALL: u32 = 45;
    pub const EXTRACT_VALUE: u32 = 53;
    pub const COMPARE_EXCHANGE: u32 = 56;
    pub const ATOMIC_UPDATE: u32 = 57;
}

extern "C" {
    fn dlopen(path: Text, flags: c_int) -> Ref;
    fn dlsym(library: Ref, name: Text) -> Ref;
}

static LIBRARY: OnceLock<usize> = OnceLock::new();

macro_rules! functions {
    ($($name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        const NAMES: &[&str] = &[$(concat!("LLVM", stringify!($name), "\0")),*];

        $(pub unsafe fn $name($($parameter: $type),*) $(-> $result)? {
            type Function = unsafe extern "C" fn($($type),*) $(-> $result)?;
            static FUNCTION: OnceLock<Function> = OnceLock::new();
            let name = concat!("LLVM", stringify!($name), "\0").as_ptr().cast();
            FUNCTION.get_or_init(|| std::mem::transmute::<Ref, Function>(dlsym(*LIBRARY.wait() as Ref, name)))($($parameter),*)
        })*
    };
}

functions! {
    AddAttributeAtIndex(function: Ref, index: u32, attribute: Ref);
    AddFunction(module: Ref, name: Text, kind: Ref) -> Ref;
    AddGlobalInAddressSpace(module: Ref, kind: Ref, name: Text, space: u32) -> Ref;
    AppendBasicBlockInContext(context: Ref, function: Ref, name: Text) -> Ref;
    BasicBlockAsValue(block: Ref) -> Ref;
    BuildBinOp(builder: Ref, opcode: u32, left: Ref, right: Ref, name: Text) -> Ref;
    BuildCall2(builder: Ref, kind: Ref, function: Ref, arguments: *const Ref, count: u32, name: Text) -> Ref;
    BuildInBoundsGEP2(builder: Ref, element: Ref, pointer: Ref, indices: *const Ref, count: u32, name: Text) -> Ref;
    BuildLoad2(builder: Ref, kind: Ref, pointer: Ref, name: Text) -> Ref;
    BuildStore(builder: Ref, value: Ref, pointer: Ref) -> Ref;
    BuildUnreachable(builder: Ref) -> Ref;
    ConstAddrSpaceCast(value: Ref, kind: Ref) -> Ref;
    ConstInt(kind: Ref, value: u64, extends_sign: Bool) -> Ref;
    ConstIntGetZExtValue(value: Ref) -> u64;
    ContextCreate() -> Ref;
    CreateBuilderInContext(context: Ref) -> Ref;
    CreateEnumAttribute(context: Ref, kind: u32, value: u64) -> Ref;
    CreateMemoryBufferWithMemoryRangeCopy(bytes: *const u8, size: usize, name: Text) -> Ref;
    CreatePassBuilderOptions() -> Ref;
    CreateStringAttribute(context: Ref, key: *const u8, key_size: u32, value: *const u8, value_size: u32) -> Ref;
    CreateTargetMachine(target: Ref, triple: Text, processor: Text, features: Text, level: u32, relocation: u32, model: u32) -> Ref;
    DeleteGlobal(variable: Ref);
    GEPGetNoWrapFlags(instruction: Ref) -> u32;
    GEPSetNoWrapFlags(instruction: Ref, flags: u32);
    GetAlignment(value: Ref) -> u32;
    GetAsString(constant: Ref, size: *mut usize) -> Text;
    GetBasicBlockParent(block: Ref) -> Ref;
    GetBasicBlockTerminator(block: Ref) -> Ref;
    GetBufferSize(buffer: Ref) -> usize;
    GetBufferStart(buffer: Ref) -> *const u8;
    GetCallSiteEnumAttribute(call: Ref, index: u32, kind: u32) -> Ref;
    GetCalledValue(call: Ref) -> Ref;
    GetCondition(branch: Ref) -> Ref;
    GetDataLayoutStr(module: Ref) -> Text;
    GetEnumAttributeAtIndex(function: Ref, index: u32, kind: u32) -> Ref;
    GetEnumAttributeKindForName(name: *const u8, size: usize) -> u32;
    GetEnumAttributeValue(attribute: Ref) -> u64;
    GetErrorMessage(error: Ref) -> Text;
    GetFirstBasicBlock(function: Ref) -> Ref;
    GetFirstFunction(module: Ref) -> Ref;
    GetFirstGlobal(module: Ref) -> Ref;
    GetFirstInstruction(block: Ref) -> Ref;
    GetFirstParam(function: Ref) -> Ref;
    GetFirstUse(value: Ref) -> Ref;
    GetFunctionCallConv(function: Ref) -> u32;
    GetIndices(instruction: Ref) -> *const u32;
    GetInitializer(variable: Ref) -> Ref;
    GetInstructionOpcode(value: Ref) -> u32;
    GetInstructionParent(instruction: Ref) -> Ref;
    GetMDKindIDInContext(context: Ref, name: *const u8, size: u32) -> u32;
    GetModuleContext(module: Ref) -> Ref;
    GetNamedFunction(module: Ref, name: Text) -> Ref;
    GetNextBasicBlock(block: Ref) -> Ref;
    GetNextFunction(function: Ref) -> Ref;
    GetNextGlobal(variable: Ref) -> Ref;
    GetNextInstruction(instruction: Ref) -> Ref;
    GetNextParam(parameter: Ref) -> Ref;
    GetNextUse(used: Ref) -> Ref;
    GetNumSuccessors(terminator: Ref) -> u32;
    GetOperand(value: Ref, index: u32) -> Ref;
    GetPointerAddressSpace(kind: Ref) -> u32;
    GetSection(global: Ref) -> Text;
    GetSuccessor(terminator: Ref, index: u32) -> Ref;
    GetSyncScopeID(context: Ref, name: *const u8, size: usize) -> u32;
    GetTarget(module: Ref) -> Text;
    GetTargetFromTriple(triple: Text, target: *mut Ref, error: *mut Text) -> Bool;
    GetUndef(kind: Ref) -> Ref;
    GetUnnamedAddress(global: Ref) -> u32;
    GetUser(used: Ref) -> Ref;
    GetValueName2(value: Ref, size: *mut usize) -> Text;
    GlobalGetValueType(global: Ref) -> Ref;
    InitializeNVPTXAsmPrinter();
    InitializeNVPTXTarget();
    InitializeNVPTXTargetInfo();
    InitializeNVPTXTargetMC();
    InstructionEraseFromParent(instruction: Ref);
    Int32TypeInContext(context: Ref) -> Ref;
    IsABranchInst(value: Ref) -> Ref;
    IsAConstantInt(value: Ref) -> Ref;
    IsAGlobalVariable(value: Ref) -> Ref;
    IsAInstruction(value: Ref) -> Ref;
    IsConditional(branch: Ref) -> Bool;
    IsDeclaration(global: Ref) -> Bool;
    IsGlobalConstant(variable: Ref) -> Bool;
    LinkModules2(into: Ref, from: Ref) -> Bool;
    MDNodeInContext2(context: Ref, operands: *const Ref, count: usize) -> Ref;
    MDStringInContext2(context: Ref, text: *const u8, size: usize) -> Ref;
    MetadataAsValue(context: Ref, metadata: Ref) -> Ref;
    ParseIRInContext(context: Ref, buffer: Ref, module: *mut Ref, error: *mut Text) -> Bool;
    PassBuilderOptionsSetInlinerThreshold(options: Ref, threshold: c_int);
    PassBuilderOptionsSetLoopInterleaving(options: Ref, is_on: Bool);
    PassBuilderOptionsSetLoopVectorization(options: Ref, is_on: Bool);
    PositionBuilderAtEnd(builder: Ref, block: Ref);
    PositionBuilderBefore(builder: Ref, instruction: Ref);
    RemoveStringAttributeAtIndex(function: Ref, index: u32, key: *const u8, size: u32);
    ReplaceAllUsesWith(old: Ref, new: Ref);
    ReplaceMDNodeOperandWith(node: Ref, index: u32, metadata: Ref);
    RunPasses(module: Ref, passes: Text, machine: Ref, options: Ref) -> Ref;
    SetAlignment(value: Ref, bytes: u32);
    SetAtomicSyncScopeID(instruction: Ref, scope: u32);
    SetCondition(branch: Ref, condition: Ref);
    SetDataLayout(module: Ref, layout: Text);
    SetExternallyInitialized(variable: Ref, is_so: Bool);
    SetFastMathFlags(instruction: Ref, flags: u32);
    SetGlobalConstant(variable: Ref, is_so: Bool);
    SetInitializer(variable: Ref, value: Ref);
    SetLinkage(global: Ref, linkage: u32);
    SetMetadata(instruction: Ref, kind: u32, node: Ref);
    SetNSW(instruction: Ref, is_so: Bool);
    SetTarget(module: Ref, triple: Text);
    SetUnnamedAddress(global: Ref, kind: u32);
    SetValueName2(value: Ref, name: *const u8, size: usize);
    TargetMachineEmitToMemoryBuffer(machine: Ref, module: Ref, kind: u32, error: *mut Text, buffer: *mut Ref) -> Bool;
    TypeOf(value: Ref) -> Ref;
    ValueAsMetadata(value: Ref) -> Ref;
    VectorType(element: Ref, count: u32) -> Ref;
}

/// Opens the first of the libraries that has every function above.
pub fn load(candidates: &[PathBuf]) -> Result<()> {
    const LAZILY: c_int = 1;
    for path in candidates {
        let library =
            unsafe { dlopen(CString::new(path.as_os_str().as_bytes())?.as_ptr(), LAZILY) };
        if !library.is_null()
            && NAMES
                .iter()
                .all(|name| unsafe { !dlsym(library, name.as_ptr().cast()).is_null() })
        {
            LIBRARY.get_or_init(|| library as usize);
            return Ok(());
        }
    }
    Err(format!("none of {candidates:?} is an LLVM that can compile for NVIDIA's GPUs").into())
}

/// The members of one of LLVM's lists, as they are now.
unsafe fn list(first: Ref, next: unsafe fn(Ref) -> Ref) -> Vec<Ref> {
    let unless_null = |member: Ref| (!member.is_null()).then_some(member);
    successors(unless_null(first), |&member| unless_null(next(member))).collect()
}

pub unsafe fn functions(module: Ref) -> Vec<Ref> {
    list(GetFirstFunction(module), GetNextFunction)
}

pub unsafe fn variables(module: Ref) -> Vec<Ref> {
    list(GetFirstGlobal(module), GetNextGlobal)
}

pub unsafe fn parameters(function: Ref) -> Vec<Ref> {
    list(GetFirstParam(function), GetNextParam)
}

pub unsafe fn instructions(module: Ref) -> Vec<Ref> {
    let blocks = functions(module)
        .into_iter()
        .flat_map(|function| list(GetFirstBasicBlock(function), GetNextBasicBlock));
    blocks
        .flat_map(|block| list(GetFirstInstruction(block), GetNextInstruction))
        .collect()
}

pub unsafe fn users(value: Ref) -> Vec<Ref> {
    list(GetFirstUse(value), GetNextUse)
        .into_iter()
        .map(|used| GetUser(used))
        .collect()
}

pub unsafe fn calls_of(module: Ref, name: &CStr) -> Vec<Ref> {
    let function = GetNamedFunction(module, name.as_ptr());
    if function.is_null() {
        Vec::new()
    } else {
        users(function)
    }
}

pub unsafe fn function_of(instruction: Ref) -> Ref {
    GetBasicBlockParent(GetInstructionParent(instruction))
}

pub unsafe fn is_kernel(function: Ref) -> bool {
    GetFunctionCallConv(function) == KERNEL_CONVENTION
}

pub unsafe fn name_of(value: Ref) -> String {
    text(GetValueName2(value, &mut 0))
}

pub unsafe fn text(string: Text) -> String {
    if string.is_null() {
        String::new()
    } else {
        CStr::from_ptr(string).to_string_lossy().into()
    }
}

pub unsafe fn metadata_kind(context: Ref, name: &str) -> u32 {
    GetMDKindIDInContext(context, name.as_ptr(), name.len() as u32)
}

pub unsafe fn attribute_kind(name: &str) -> u32 {
    GetEnumAttributeKindForName(name.as_ptr(), name.len())
}

pub unsafe fn has_flag(function: Ref, name: &str) -> bool {
    !GetEnumAttributeAtIndex(function, FUNCTION_INDEX, attribute_kind(name)).is_null()
}

/// Parameters are counted from 1.
pub unsafe fn add_flag(context: Ref, function: Ref, index: u32, name: &str) {
    AddAttributeAtIndex(
        function,
        index,
        CreateEnumAttribute(context, attribute_kind(name), 0),
    );
}

pub unsafe fn add_setting(context: Ref, function: Ref, key: &str, value: &str) {
    let attribute = CreateStringAttribute(
        context,
        key.as_ptr(),
        key.len() as u32,
        value.as_ptr(),
        value.len() as u32,
    );
    AddAttributeAtIndex(function, FUNCTION_INDEX, attribute);
}
