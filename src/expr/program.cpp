#include "expr/program.hpp"

#include <bit>
#include <utility>

namespace rampkit {

/// Lowers the tree to lane operations, one channel at a time.
class Program::Compiler {
public:
    Compiler(Program& program, const Bindings& bindings) : program_(program), bindings_(bindings) {}

    Slot lower(const Expr& expr, size_t channel) {
        const std::pair key{&expr, expr.type == Type::scalar ? 0 : channel};
        if (const auto found = lowered_.find(key); found != lowered_.end())
            return found->second;
        const Slot slot = lower_node(expr, key.second);
        lowered_.emplace(key, slot);
        return slot;
    }

private:
    static Slot constant(double value) { return {.constant = static_cast<float>(value)}; }
    static bool is_constant(const Slot& slot) { return slot.kind == Slot::Kind::constant; }
    static bool is(const Slot& slot, float value) {
        return is_constant(slot) && slot.constant == value;
    }

    Slot lower_node(const Expr& expr, size_t channel) {
        switch (expr.op) {
        case Op::number: return constant(expr.number);
        case Op::hex_color: {
            const double written = expr.color.srgb()[channel];
            return constant(bindings_.decode_colors ? srgb_to_linear(written) : written);
        }
        case Op::variable: return lower_variable(expr.name, channel);
        case Op::local: return lower(*expr.arguments[0], channel);
        case Op::channel: return lower(*expr.arguments[0], static_cast<size_t>(expr.number));
        case Op::rgb: return lower(*expr.arguments[channel], 0);
        default: break;
        }
        std::array<Slot, 3> arguments;
        for (size_t i = 0; i < expr.arguments.size(); ++i)
            arguments[i] = lower(*expr.arguments[i], channel);
        return lower_operation(expr.op, arguments[0], arguments[1], arguments[2]);
    }

    Slot lower_variable(const std::string& name, size_t channel) {
        if (const auto input = bindings_.inputs.find(name); input != bindings_.inputs.end()) {
            program_.inputs_read_.push_back(input->second + channel);
            return {Slot::Kind::input, input->second + channel};
        }
        const Expr& value = *bindings_.constants.at(name);
        if (channel == 3)
            return value.alpha ? lower(*value.alpha, 0) : constant(1);
        return lower(value, channel);
    }

    // Not inlined, since it would fatten every frame of the recursion.
    [[gnu::noinline]] Slot lower_operation(Op op, Slot a, Slot b, Slot c) {
        switch (op) {
        case Op::negate: return emit(LaneOp::multiply, a, constant(-1));
        case Op::add: return is(a, 0) ? b : is(b, 0) ? a : emit(LaneOp::add, a, b);
        case Op::subtract: return emit(LaneOp::subtract, a, b);
        case Op::multiply: return multiply(a, b);
        case Op::divide: return emit(LaneOp::divide, a, b);
        case Op::less: return emit(LaneOp::less, a, b);
        case Op::greater: return emit(LaneOp::less, b, a);
        case Op::step:
        case Op::less_equal: return emit(LaneOp::less_equal, a, b);
        case Op::greater_equal: return emit(LaneOp::less_equal, b, a);
        case Op::equal: return emit(LaneOp::equal, a, b);
        case Op::not_equal: return emit(LaneOp::subtract, constant(1), emit(LaneOp::equal, a, b));
        case Op::choose: return emit(LaneOp::select, a, b, c);
        case Op::min: return emit(LaneOp::min, a, b);
        case Op::max: return emit(LaneOp::max, a, b);
        case Op::clamp: return clamped(a, b, c);
        case Op::saturate: return clamped(a, constant(0), constant(1));
        case Op::mix: return emit(LaneOp::mix, a, b, c);
        case Op::smoothstep: return smoothstep(a, b, c);
        case Op::pow: return power(a, b);
        case Op::exp: return emit(LaneOp::exp, a);
        case Op::log: return emit(LaneOp::log, a);
        case Op::sqrt: return emit(LaneOp::sqrt, a);
        case Op::abs: return emit(LaneOp::abs, a);
        case Op::floor: return emit(LaneOp::floor, a);
        case Op::fract: return emit(LaneOp::subtract, a, emit(LaneOp::floor, a));
        case Op::sin: return emit(LaneOp::sin, a);
        case Op::cos: return emit(LaneOp::cos, a);
        case Op::acos: return emit(LaneOp::acos, a);
        default: throw std::logic_error("not an operation");
        }
    }

    Slot multiply(Slot a, Slot b) {
        return is(a, 1) ? b : is(b, 1) ? a : emit(LaneOp::multiply, a, b);
    }

    /// Unlike LaneOp::clamp this passes NaN on, so that it is reported.
    Slot clamped(Slot x, Slot lowest, Slot highest) {
        return emit(LaneOp::min, emit(LaneOp::max, x, lowest), highest);
    }

    Slot smoothstep(Slot from, Slot to, Slot x) {
        const Slot offset = emit(LaneOp::subtract, x, from);
        const Slot width = emit(LaneOp::subtract, to, from);
        const Slot t = emit(LaneOp::clamp, emit(LaneOp::divide, offset, width), {}, constant(1));
        return multiply(multiply(t, t), emit(LaneOp::multiply_add, t, constant(-2), constant(3)));
    }

    /// Small whole powers by squaring, which is both faster and nearer the true value.
    Slot power(Slot base, Slot exponent) {
        const float whole = std::floor(exponent.constant);
        if (!is(exponent, whole) || !(whole >= 0 && whole <= 8))
            return emit(LaneOp::pow, base, exponent);
        Slot result = constant(1);
        for (auto bits = static_cast<unsigned>(whole); bits != 0; bits >>= 1U) {
            if ((bits & 1U) != 0)
                result = multiply(result, base);
            if (bits > 1)
                base = multiply(base, base);
        }
        return result;
    }

    Slot emit(LaneOp op, Slot a, Slot b = constant(0), Slot c = constant(0)) {
        if (is_constant(a) && is_constant(b) && is_constant(c))
            return constant(apply_op(op, a.constant, b.constant, c.constant)[0]);
        const auto identity = [](const Slot& slot) -> uint64_t {
            return uint64_t{is_constant(slot) ? std::bit_cast<uint32_t>(slot.constant) : slot.index}
                       << 2U |
                   static_cast<uint64_t>(slot.kind);
        };
        std::vector<Instruction>& instructions = program_.instructions_;
        const auto [entry, is_new] =
            emitted_.try_emplace({static_cast<uint64_t>(op), identity(a), identity(b), identity(c)},
                                 instructions.size());
        if (is_new)
            instructions.push_back({op, {a, b, c}, entry->second});
        return {Slot::Kind::result, entry->second};
    }

    Program& program_;
    const Bindings& bindings_;
    std::map<std::pair<const Expr*, size_t>, Slot> lowered_;
    std::map<std::array<uint64_t, 4>, size_t> emitted_;
};

Program::Program(const std::vector<ExprPtr>& outputs, const Bindings& bindings) {
    Compiler compiler(*this, bindings);
    for (const ExprPtr& output : outputs)
        outputs_.push_back(compiler.lower(*output, 0));
    share_registers();
}

/// Reuses a register after its value's last use, which keeps the working set in L1 cache.
void Program::share_registers() {
    std::vector<size_t> uses(instructions_.size());
    const auto count_use = [&](const Slot& slot) {
        if (slot.kind == Slot::Kind::result)
            ++uses[slot.index];
    };
    for (const Instruction& instruction : instructions_)
        std::ranges::for_each(instruction.operands, count_use);
    std::ranges::for_each(outputs_, count_use);

    std::vector<size_t> free_registers;
    const auto rename = [&](Slot& slot) {
        if (slot.kind != Slot::Kind::result)
            return;
        const size_t producer = std::exchange(slot.index, instructions_[slot.index].result);
        if (--uses[producer] == 0)
            free_registers.push_back(slot.index);
    };
    for (Instruction& instruction : instructions_) {
        std::ranges::for_each(instruction.operands, rename);
        if (free_registers.empty())
            free_registers.push_back(register_count_++);
        instruction.result = free_registers.back();
        free_registers.pop_back();
    }
    std::ranges::for_each(outputs_, rename);
}

bool Program::reads(size_t input) const {
    return std::ranges::find(inputs_read_, input) != inputs_read_.end();
}

void Program::run(std::span<const Lanes* const> inputs, std::span<Lanes* const> outputs) const {
    thread_local std::vector<Lanes> registers;
    if (registers.size() < register_count_)
        registers.resize(register_count_);
    const auto operand = [&](const Slot& slot) -> Operand {
        if (slot.kind == Slot::Kind::constant)
            return slot.constant;
        return slot.kind == Slot::Kind::input ? *inputs[slot.index] : registers[slot.index];
    };
    for (const auto& [op, operands, result] : instructions_)
        apply_into(registers[result], op, operand(operands[0]), operand(operands[1]),
                   operand(operands[2]));
    for (size_t i = 0; i < outputs.size(); ++i)
        apply_into(*outputs[i], LaneOp::copy, operand(outputs_[i]));
}

std::vector<ExprPtr> channels_of(const ExprPtr& value, size_t count) {
    std::vector<ExprPtr> channels;
    for (size_t channel = 0; channel < count; ++channel)
        channels.push_back(channel_expr(value, channel));
    return channels;
}

std::array<float, 4> evaluate_constant(const ExprPtr& value, const Bindings& bindings) {
    Lanes r;
    Lanes g;
    Lanes b;
    Lanes a;
    Program(channels_of(value, 4), bindings).run({}, std::array{&r, &g, &b, &a});
    return {r[0], g[0], b[0], a[0]};
}

} // namespace rampkit
