// Classes become records with Clang's layout, which is nvcc's.
#include <clang/AST/RecordLayout.h>
#include <fmt/format.h>

#include "lower/clang/names.hpp"
#include "lower/clang/refusal.hpp"
#include "lower/clang/types.hpp"

namespace crosswarp::lower {
namespace {

bool is_cuda_vector(const clang::RecordDecl& record, const clang::SourceManager& sources) {
  const llvm::StringRef file = sources.getFilename(sources.getExpansionLoc(record.getLocation()));
  return file.ends_with("/vector_types.h") && sources.isInSystemHeader(record.getLocation()) &&
         record.getName() != "dim3";
}

// What a FILE holds is the C library's business.
const clang::RecordDecl* open_definition(const clang::RecordDecl& record) {
  const clang::QualType file = record.getASTContext().getFILEType();
  const bool is_file = !file.isNull() && clang::declaresSameEntity(file->getAsRecordDecl(), &record);
  return is_file ? nullptr : record.getDefinition();
}

std::string unique_field_name(const std::vector<ir::Field>& fields, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; std::ranges::count(fields, name, &ir::Field::name) > 0; ++number)
    name = fmt::format("{}{}", wanted, number);
  return name;
}

std::string capture_name(const clang::CXXRecordDecl& closure, unsigned index) {
  const clang::LambdaCapture& capture = closure.captures_begin()[index];
  return capture.capturesVariable() ? name_of(*capture.getCapturedVar(), "captured") : "outer";
}

}  // namespace

/// A base class or a member that takes up room.
struct Types::Part {
  const clang::Decl* declaration = nullptr;
  std::string name;
  clang::QualType type;
  std::uint64_t first_bit = 0;
  unsigned width = 0;  ///< Of a bit-field.
};

ir::Record& Types::declare(const clang::RecordDecl& given) {
  const clang::RecordDecl* definition = open_definition(given);
  const auto& record =
      definition != nullptr ? *definition : *llvm::cast<clang::RecordDecl>(given.getCanonicalDecl());
  ir::Record*& known = declared_[&record];
  if (known != nullptr) return *known;
  if (record.isInvalidDecl())
    throw Refusal{fmt::format("'{}' has errors", name_of(record)), "correct them", Code::source_error};

  ir::Record*& linked = program_.records[link_name(record)];
  if (linked == nullptr) {
    linked = &program_.module.records.emplace_back(
        ir::Record{.name = name_of(record),
                   .is_union = record.isUnion(),
                   .is_vector = is_cuda_vector(record, context_.getSourceManager())});
    if (!record.isLambda()) linked->comment = text_.comment_before(record.getOuterLocStart());
    program_.name_parts[linked] = name_parts_of(record);
    if (definition != nullptr) {
      const clang::ASTRecordLayout& layout = context_.getASTRecordLayout(definition);
      linked->alignment = layout.getAlignment().getQuantity();
      linked->size = std::max<std::uint64_t>(layout.getSize().getQuantity(), linked->alignment);
    }
  }
  records.emplace_back(&record, linked);
  return *(known = linked);
}

void Types::define(const clang::RecordDecl& given) {
  const clang::RecordDecl* record = open_definition(given);
  if (record == nullptr || record->isInvalidDecl() || !defined_.insert(record).second) return;
  ir::Record& lowered = declare(*record);
  ++open_definitions_;
  std::vector<ir::Field> fields = lay_out(*record);
  --open_definitions_;
  if (program_.defined.insert(&lowered).second) {
    lowered.fields = std::move(fields);
    std::list<ir::Record>& all = program_.module.records;
    // It was declared not long ago, so the search starts at the end.
    const auto found =
        std::ranges::find(all.rbegin(), all.rend(), &lowered, [](const ir::Record& one) { return &one; });
    all.splice(all.end(), all, std::prev(found.base()));
  }
  while (open_definitions_ == 0 && !pointed_to_.empty()) {
    const clang::RecordDecl* next = pointed_to_.back();
    pointed_to_.pop_back();
    define(*next);
  }
}

std::vector<Types::Part> Types::parts_of(const clang::RecordDecl& record) {
  const clang::ASTRecordLayout& layout = context_.getASTRecordLayout(&record);
  const auto* cxx = llvm::dyn_cast<clang::CXXRecordDecl>(&record);
  std::vector<Part> parts;
  const auto add = [&](Part part, bool is_empty) {
    members_[{&record, part.declaration}] = {.offset = part.first_bit / 8, .width = part.width};
    if (!is_empty) parts.push_back(std::move(part));
  };
  for (unsigned i = 0; cxx != nullptr && i < cxx->getNumBases(); ++i) {
    const clang::CXXBaseSpecifier& specifier = cxx->bases_begin()[i];
    const clang::CXXRecordDecl* base = specifier.getType()->getAsCXXRecordDecl();
    if (specifier.isVirtual()) continue;
    const auto first_bit = static_cast<std::uint64_t>(context_.toBits(layout.getBaseClassOffset(base)));
    add({base, cxx->getNumBases() == 1 ? "base" : name_of(*base) + "_base", specifier.getType(), first_bit},
        base->isEmpty());
  }
  for (const clang::FieldDecl* field : record.fields()) {
    const unsigned index = field->getFieldIndex();
    add({field, record.isLambda() ? capture_name(*cxx, index) : name_of(*field, "unnamed"), field->getType(),
         layout.getFieldOffset(index), field->isBitField() ? field->getBitWidthValue(context_) : 0},
        field->isUnnamedBitField() || field->isZeroSize(context_) ||
            context_.getTypeSize(field->getType()) == 0);
  }
  if (!record.isUnion()) std::ranges::sort(parts, {}, &Part::first_bit);
  return parts;
}

// A member that device code cannot have may still travel with its record, unused.
std::optional<ir::Type> Types::stored_type(const Part& part) {
  try {
    ir::Type type = of(part.type);
    if (type.is_array()) {
      clang::Qualifiers qualifiers;
      const clang::QualType plain = context_.getUnqualifiedArrayType(part.type, qualifiers);
      return qualifiers.hasVolatile() ? type : of(plain);
    }
    type.is_const = false;
    return type;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

std::vector<ir::Field> Types::lay_out(const clang::RecordDecl& record) {
  const std::vector<Part> parts = parts_of(record);
  const std::uint64_t size = declare(record).size;
  std::vector<ir::Field> fields;
  if (llvm::isa<clang::CXXRecordDecl>(record) && context_.getASTRecordLayout(&record).hasOwnVFPtr())
    fields.push_back({"class_number", ir::u64()});
  for (size_t i = 0; i < parts.size(); ++i) {
    const Part& part = parts[i];
    Member& member = members_.at({&record, part.declaration});
    if (part.width > 0) {
      const bool joins = i > 0 && parts[i - 1].width > 0 && !record.isUnion();
      if (!joins) fields.push_back({unique_field_name(fields, "bits"), {}, member.offset});
      ir::Field& bytes = fields.back();
      member.index = fields.size() - 1;
      member.first_bit = part.first_bit - 8 * bytes.offset;
      bytes.type = ir::Type::array_of(ir::u8(), llvm::divideCeil(member.first_bit + part.width, 8));
      continue;
    }
    const std::uint64_t room =
        (i + 1 < parts.size() && !record.isUnion() ? parts[i + 1].first_bit / 8 : size) - member.offset;
    std::optional<ir::Type> type = stored_type(part);
    if (type && type->size() <= room) {
      member.index = fields.size();
    } else {
      type = ir::Type::array_of(ir::u8(), room);
    }
    fields.push_back({unique_field_name(fields, part.name), *type, member.offset});
  }
  return fields;
}

Member Types::member(const clang::FieldDecl& field) {
  of(context_.getRecordType(field.getParent()));
  return members_.at({field.getParent(), &field});
}

Member Types::base(const clang::CXXRecordDecl& derived, const clang::CXXRecordDecl& base) {
  of(context_.getRecordType(&derived));
  const auto found = members_.find({derived.getDefinition(), base.getDefinition()});
  if (found == members_.end()) throw cannot("use a virtual base class", "inherit without 'virtual'");
  return found->second;
}

}  // namespace crosswarp::lower
