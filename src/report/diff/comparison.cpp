#include "report/diff/comparison.hpp"

#include "base/parallel.hpp"
#include "measure/change.hpp"
#include "measure/profile.hpp"
#include "render/sphere.hpp"
#include "report/sheet_lights.hpp"

namespace rampkit {
namespace {

/// Reads `guessed` as `known` is read, if nothing says otherwise.
void borrow_use(Asset& guessed, const Asset& known) {
    if (!guessed.model_assumed || (known.model_assumed && known.rows <= guessed.rows))
        return;
    const Texture& texture = *guessed.texture;
    guessed.model = known.model;
    guessed.model_assumed = known.model_assumed;
    if (texture.depth() == known.texture->depth() || known.encoding == Encoding::data)
        guessed.encoding = known.encoding;
    if (known.rows % guessed.rows == 0 && texture.height() % known.rows == 0)
        guessed.rows = known.rows;
}

/// Either side may have what the other lacks, such as a thin line.
Harm mutual_harm(const Material& before, const Material& after) {
    const Harm forwards = measure_harm(before, after);
    Harm backwards = measure_harm(after, before);
    std::swap(backwards.intended, backwards.actual);
    return backwards.amount > forwards.amount ? backwards : forwards;
}

struct RowChange {
    Harm harm;
    Difference pictures;
};

/// Spares the unchanged rows of a large atlas their pictures.
bool are_same_ramp(const Material& before, const Material& after) {
    const Profile first = measure_profile(before.shading, *before.sampler);
    const Profile second = measure_profile(after.shading, *after.sampler);
    return first.point_filtered == second.point_filtered &&
           std::ranges::equal(first.texels, second.texels, [](const auto& a, const auto& b) {
               return a.light == b.light && a.to_degrees == b.to_degrees;
           });
}

RowChange compare_row(const Material& before, const Material& after, bool in_atlas) {
    RowChange change{mutual_harm(before, after)};
    if (in_atlas && change.harm.amount == 0 && !change.harm.follows_view &&
        are_same_ramp(before, after))
        return change;
    Difference& all = change.pictures;
    for (const SheetLight& light : sheet_lights) {
        const SphereView view{.size = 256, .samples = 2, .light = light.towards()};
        const Difference one =
            compare_pictures(render_sphere(before, view), render_sphere(after, view));
        all.flip = {all.flip.mean + one.flip.mean / sheet_lights.size(),
                    max(all.flip.max, one.flip.max)};
        all.most_codes = max(all.most_codes, one.most_codes);
    }
    return change;
}

} // namespace

Version lone_version(const Asset& asset, const Look& look) {
    return {asset.name, asset, look.model_for(&asset).name, look.material_for(&asset)};
}

Comparison compare_shading(Asset before, Asset after, const Look& look) {
    borrow_use(before, after);
    borrow_use(after, before);
    const std::vector<Material> old_rows = look.row_materials(before);
    const std::vector<Material> new_rows = look.row_materials(after);
    std::vector<RowChange> rows(std::min(old_rows.size(), new_rows.size()));
    parallel_each(rows.size(), [&](size_t row) {
        rows[row] = compare_row(old_rows[row], new_rows[row], rows.size() > 1);
    });

    Comparison result{.before = lone_version(before, look),
                      .after = lone_version(after, look),
                      .model_assumed = before.model_assumed && !look.model};
    Difference& total = result.difference;
    if (result.before->model != result.after->model)
        total.summary.push_back(
            fmt::format("the model went from {} to {}", result.before->model, result.after->model));
    if (old_rows.size() != new_rows.size())
        total.summary.push_back(fmt::format("it went from {} to {}",
                                            counted(old_rows.size(), "row"),
                                            counted(new_rows.size(), "row")));
    size_t worst = 0;
    for (size_t row = 0; row < rows.size(); ++row) {
        const auto& [harm, pictures] = rows[row];
        total.flip = {total.flip.mean + pictures.flip.mean / static_cast<double>(rows.size()),
                      max(total.flip.max, pictures.flip.max)};
        total.most_codes = max(total.most_codes, pictures.most_codes);
        worst = harm.amount > rows[worst].harm.amount ? row : worst;
        if (harm.is_visible())
            for (const std::string& sentence :
                 describe_shading_change(old_rows[row], new_rows[row], harm))
                total.summary.push_back((rows.size() > 1 ? fmt::format("row {}: ", row) : "") +
                                        sentence);
    }
    Harm& harm = rows[worst].harm;
    if (rows.size() > 1)
        harm.row = static_cast<int>(worst);
    total.harm = harm.amount;
    total.visible = harm.is_visible() || old_rows.size() != new_rows.size();
    result.where = harm.amount > 0 ? harm.where() : "";
    result.before->material = old_rows[worst];
    result.after->material = new_rows[worst];
    return result;
}

} // namespace rampkit
