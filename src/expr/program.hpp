#pragma once

#include "expr/expr.hpp"

namespace rampkit {

/// What an expression's variables stand for.
struct Bindings {
    /// Those that change from lane to lane, and the index of each one's block among the inputs.
    /// A colour takes four blocks in a row.
    std::map<std::string, size_t, std::less<>> inputs;
    /// The rest, as constant expressions.
    Scope constants;
    bool decode_colors = true;
};

/// Scalar expressions, compiled once to run over blocks of lanes. Constants are folded, and
/// equal subexpressions are computed once.
class Program {
public:
    Program(const std::vector<ExprPtr>& outputs, const Bindings& bindings);

    /// Inputs that `reads` denies may be null. Any number of threads may run one program.
    void run(std::span<const Lanes* const> inputs, std::span<Lanes* const> outputs) const;
    [[nodiscard]] bool reads(size_t input) const;

private:
    class Compiler;

    struct Slot {
        enum class Kind { constant, input, result };
        Kind kind = Kind::constant;
        size_t index = 0;
        float constant = 0;
    };

    struct Instruction {
        LaneOp op = LaneOp::copy;
        std::array<Slot, 3> operands;
        size_t result = 0;
    };

    void share_registers();

    std::vector<Instruction> instructions_;
    std::vector<Slot> outputs_;
    std::vector<size_t> inputs_read_;
    size_t register_count_ = 0;
};

/// The first `count` channels of a value, as a Program's outputs.
std::vector<ExprPtr> channels_of(const ExprPtr& value, size_t count);

/// Red, green, blue and alpha of an expression without inputs.
std::array<float, 4> evaluate_constant(const ExprPtr& value, const Bindings& bindings = {});

} // namespace rampkit
