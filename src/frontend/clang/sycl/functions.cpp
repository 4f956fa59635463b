// Device functions: their bodies, what they call, and the calls that only CUDA allows.
#include <clang/AST/ASTLambda.h>

#include <array>

#include "frontend/clang/definitions.hpp"
#include "frontend/clang/sycl/walk.hpp"

namespace crosswarp::frontend::sycl {
namespace {

void record_body(const clang::FunctionDecl& function, Walk& walk) {
  const clang::Stmt* body = function.getBody();
  const clang::SourceManager& sources = walk.recorder.sources();
  const clang::SourceLocation open = sources.getFileLoc(body->getBeginLoc());
  const bool is_written = open == sources.getSpellingLoc(body->getBeginLoc());
  const Place begin = walk.recorder.spelling(open);
  const Place end =
      walk.recorder.spelling(is_written ? sources.getFileLoc(body->getEndLoc())
                                        : sources.getExpansionRange(body->getEndLoc()).getEnd());
  if (!begin || begin.file != end.file) return;
  const bool says_constexpr = function.isConstexpr() && !clang::isLambdaCallOperator(&function);
  begin.file->sycl.bodies.insert(
      {.text = {begin.offset, end.offset + 1},
       .function = walk.frame.name,
       .runs_on_host = walk.frame.side != Side::device,
       .runs_on_device = walk.frame.on_device(),
       .takes_declarations = is_written && !says_constexpr && llvm::isa<clang::CompoundStmt>(body)});
}

void record_linkable(const clang::FunctionDecl& function, Walk& walk) {
  const bool is_local = function.isInlined() || !function.isExternallyVisible();
  if (!walk.frame.on_device() || is_local || function.isTemplateInstantiation() ||
      function.getFriendObjectKind() != clang::Decl::FOK_None)
    return;
  if (const Place place = place_before(function, walk.recorder))
    place.file->sycl.linkable_functions.emplace(place.offset, walk.frame.name);
}

bool has_star(llvm::StringRef format) {
  for (size_t at = format.find('%'); at != llvm::StringRef::npos; at = format.find('%', at + 1)) {
    at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size());
    if (format.substr(at).starts_with("*")) return true;
  }
  return false;
}

void record_print(const clang::CallExpr& call, clang::SourceLocation name, Walk& walk) {
  if (const Place place = walk.recorder.spelling(name)) place.file->sycl.device_calls.insert(place.offset);
  if (call.getNumArgs() == 0) return;
  const auto* format = llvm::dyn_cast<clang::StringLiteral>(call.getArg(0)->IgnoreParenImpCasts());
  if (format == nullptr) walk.add_obstacle(name, Obstacle::Kind::computed_format);
  if (format != nullptr && has_star(format->getBytes()))
    walk.add_obstacle(name, Obstacle::Kind::starred_format);
}

bool is_virtual_call(const clang::CallExpr& call, const clang::FunctionDecl& callee) {
  const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&callee);
  const auto* member = llvm::dyn_cast<clang::MemberExpr>(call.getCallee()->IgnoreParens());
  return method != nullptr && method->isVirtual() && (member == nullptr || !member->hasQualifier());
}

bool is_grid(const clang::Expr& group) {
  const clang::RecordDecl* record =
      group.IgnoreImpCasts()->getType()->getPointeeOrArrayElementType()->getAsRecordDecl();
  return record != nullptr && record->getName() == "grid_group";
}

void record_library_call(const clang::CallExpr& call, const clang::FunctionDecl& callee, Walk& walk) {
  const llvm::StringRef name = callee.getName();
  const auto refuse = [&](Obstacle::Kind kind) { walk.add_obstacle(call.getExprLoc(), kind); };
  const auto* member = llvm::dyn_cast<clang::CXXMemberCallExpr>(&call);
  const bool is_on_grid = member != nullptr ? is_grid(*member->getImplicitObjectArgument())
                                            : call.getNumArgs() > 0 && is_grid(*call.getArg(0));
  if (is_on_grid && (name == "sync" || name == "barrier_wait")) refuse(Obstacle::Kind::grid_barrier);
  if (callee.isCXXClassMember()) return;

  if (name == "printf") record_print(call, call.getCallee()->IgnoreParenImpCasts()->getExprLoc(), walk);
  const Place place = walk.recorder.spelling(call.getCallee()->IgnoreParenImpCasts()->getExprLoc());
  if (place && name == "clock") place.file->sycl.device_calls.insert(place.offset);
  if (name == "malloc" || name == "free") refuse(Obstacle::Kind::allocation);
  if (name == "clock" || name == "clock64") refuse(Obstacle::Kind::clock);
}

}  // namespace

void record_function(const clang::FunctionDecl& function, Walk& walk) {
  if (function.isImplicit()) return;
  record_linkable(function, walk);
  if (function.hasAttr<clang::CUDAGlobalAttr>()) record_kernel_parameters(function, walk);
  if (!function.doesThisDeclarationHaveABody() || function.getBody() == nullptr) return;
  if (!function.isDefaulted()) record_body(function, walk);
  if (function.hasAttr<clang::CUDAGlobalAttr>()) record_kernel(function, walk);
}

void record_callee(const clang::FunctionDecl& callee, clang::SourceLocation location, Walk& walk) {
  if (!walk.frame.on_device() || walk.frame.is_pattern()) return;
  if (!walk.recorder.expansion(callee.getFirstDecl()->getLocation())) {
    if (callee.getIdentifier() != nullptr && callee.getName() == "__threadfence_block")
      walk.function().uses_volatile = true;
    if (callee.getIdentifier() != nullptr && is_warp_function(callee.getName()))
      walk.function().uses_warps = true;
    return;
  }
  const std::string name = qualified_name(callee);
  walk.function().callees.insert(name);
  if (is_defined_elsewhere(callee)) walk.unit.imported.insert(name);
  // SYCL allows a constexpr function to call itself.
  if (!callee.isConstexpr())
    walk.calls[walk.frame.function->getCanonicalDecl()].push_back(
        {callee.getCanonicalDecl(), walk.recorder.expansion(location)});
}

void record_call(const clang::CallExpr& call, Walk& walk) {
  const clang::Expr* target = call.getCallee()->IgnoreParenImpCasts();
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (const auto* candidates = llvm::dyn_cast<clang::OverloadExpr>(target);
      candidates != nullptr && candidates->getName().getAsString() == "printf") {
    record_print(call, candidates->getNameLoc(), walk);
  }
  if (callee == nullptr) {
    if (!call.isInstantiationDependent() && !llvm::isa<clang::CXXPseudoDestructorExpr>(target))
      walk.add_obstacle(call.getExprLoc(), Obstacle::Kind::indirect_call);
    return;
  }
  if (is_virtual_call(call, *callee)) walk.add_obstacle(call.getExprLoc(), Obstacle::Kind::virtual_call);
  if (llvm::isa<clang::MemberExpr>(target)) record_callee(*callee, call.getExprLoc(), walk);
  if (callee->getIdentifier() != nullptr && !walk.recorder.expansion(callee->getFirstDecl()->getLocation()))
    record_library_call(call, *callee, walk);
}

void record_assembly(const clang::GCCAsmStmt& statement, Walk& walk) {
  constexpr std::array of_warps = {"shfl.",      "vote.",    "match.", "redux.",
                                   "activemask", "bar.warp", "elect.", "%lane"};
  const llvm::StringRef text = statement.getAsmString()->getString();
  if (llvm::any_of(of_warps, [&](const char* word) { return text.contains(word); }))
    walk.function().uses_warps = true;
  if (text.contains("%clock") || text.contains("%globaltimer"))
    walk.add_obstacle(statement.getAsmLoc(), Obstacle::Kind::clock);
}

void record_recursion(Walk& walk) {
  llvm::DenseSet<const clang::FunctionDecl*> active;
  llvm::DenseSet<const clang::FunctionDecl*> seen;
  const auto search = [&](const auto& self, const clang::FunctionDecl* function) -> void {
    const auto calls = walk.calls.find(function);
    if (calls == walk.calls.end() || !seen.insert(function).second) return;
    active.insert(function);
    for (const auto& [callee, place] : calls->second) {
      if (active.contains(callee) && place)
        place.file->sycl.obstacles.insert(
            {place.offset, Obstacle::Kind::recursion, qualified_name(*function)});
      self(self, callee);
    }
    active.erase(function);
  };
  for (const auto& entry : walk.calls) search(search, entry.first);
}

}  // namespace crosswarp::frontend::sycl
