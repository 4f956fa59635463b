#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/Mangle.h>

#include "lower/clang/source_text.hpp"
#include "lower/program.hpp"

namespace crosswarp::lower {

/// Where a base class or a member lies in its record.
struct Member {
  /// Its field, or for a bit-field the bytes that hold it. One that is empty, or shares its padding with
  /// another, has none.
  std::optional<unsigned> index;
  std::uint64_t offset = 0;
  unsigned first_bit = 0;  ///< Of a bit-field, from the start of its field.
  unsigned width = 0;      ///< Of a bit-field.
};

/// One unit's types in the IR. A reference is a pointer, an enumeration its integer, and a pointer to a
/// function a number.
class Types {
 public:
  Types(clang::ASTContext& context, Program& program, SourceText& text, size_t unit_number, bool is_host);

  ir::Type of(clang::QualType type);
  Member member(const clang::FieldDecl& field);
  Member base(const clang::CXXRecordDecl& derived, const clang::CXXRecordDecl& base);

  /// The name by which the other side of the unit finds the declaration, and other units if they may.
  std::string link_name(const clang::NamedDecl& declaration);

  [[nodiscard]] const std::string& unit_suffix() const { return unit_suffix_; }

  std::vector<std::pair<const clang::RecordDecl*, const ir::Record*>> records;

 private:
  struct Part;

  ir::Type unqualified(const clang::Type& type);
  ir::Type pointee(clang::QualType type);
  ir::Record& declare(const clang::RecordDecl& record);
  void define(const clang::RecordDecl& record);
  std::vector<Part> parts_of(const clang::RecordDecl& record);
  std::vector<ir::Field> lay_out(const clang::RecordDecl& record);
  std::optional<ir::Type> stored_type(const Part& part);

  clang::ASTContext& context_;
  Program& program_;
  SourceText& text_;
  std::string unit_suffix_;
  bool is_host_;
  std::unique_ptr<clang::MangleContext> mangler_;
  std::map<const clang::RecordDecl*, ir::Record*> declared_;
  std::set<const clang::RecordDecl*> defined_;
  std::vector<const clang::RecordDecl*> pointed_to_;
  unsigned open_definitions_ = 0;
  std::map<std::pair<const clang::Decl*, const clang::Decl*>, Member> members_;
};

/// Whether a copy of the type's bytes will not do, so that it is passed and returned through a pointer.
bool is_passed_by_address(clang::QualType type);

}  // namespace crosswarp::lower
