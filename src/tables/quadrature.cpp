#include "tables/quadrature.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace rampkit {
namespace {

/// The Legendre polynomial's value and slope, by Bonnet's recursion.
std::pair<double, double> legendre(int order, double x) {
    double before = 1;
    double value = x;
    for (int n = 2; n <= order; ++n)
        before = std::exchange(value, ((2 * n - 1) * x * value - (n - 1) * before) / n);
    return {value, order * (x * value - before) / (x * x - 1)};
}

} // namespace

Quadrature gauss_rule(int nodes) {
    Quadrature rule;
    for (int i = 0; i < nodes; ++i) {
        // From this guess, Newton's method reaches double precision in four steps.
        double root = -std::cos(std::numbers::pi * (i + 0.75) / (nodes + 0.5));
        for (int step = 0; step < 4; ++step) {
            const auto [value, slope] = legendre(nodes, root);
            root -= value / slope;
        }
        const double slope = legendre(nodes, root).second;
        rule.push_back({(1 + root) / 2, 1 / ((1 - root * root) * slope * slope)});
    }
    return rule;
}

Quadrature even_gauss_rule(int nodes) {
    Quadrature rule = gauss_rule(2 * nodes);
    rule.erase(rule.begin(), rule.begin() + nodes);
    for (QuadratureNode& node : rule)
        node = {2 * node.at - 1, 2 * node.weight};
    return rule;
}

} // namespace rampkit
