#include "report/preview/preview.hpp"

#include "preset/engine_import.hpp"
#include "preset/flat_shading.hpp"
#include "report/preview/contact_sheet.hpp"

namespace rampkit {
namespace {

Look look_at(const Previewed& shown, const Shot& shot) {
    Look look = shot.look;
    look.workflow = shown.workflow;
    return look;
}

std::string model_title(const Previewed& shown, const Shot& shot) {
    if (shot.look.model)
        return shot.look.model->name;
    return shown.asset->model.name + (shown.asset->model_assumed ? ", assumed" : "");
}

SheetRow row_label(const Previewed& shown, std::span<const Shot> shots) {
    std::string model = model_title(shown, shots[0]);
    if (std::ranges::any_of(shots,
                            [&](const Shot& shot) { return model_title(shown, shot) != model; }))
        model.clear(); // The columns name them.
    if (!shown.asset)
        return {model, "no texture"};
    const Asset& asset = *shown.asset;
    return {asset.name,
            shown.import ? describe_import(asset, look_at(shown, shots[0]), *shown.import) : model,
            asset.texture, asset.encoding};
}

} // namespace

Model Previewed::model(const Shot& shot) const {
    return shot.look.model_for(asset ? &*asset : nullptr);
}

Texture Previewed::render(const Shot& shot) const {
    const Look look = look_at(*this, shot);
    return render_sphere(shot.imported ? imported_material(*asset, look, *import)
                                       : look.material_for(asset ? &*asset : nullptr),
                         shot.view);
}

std::string Previewed::caption(const Shot& shot) const {
    std::string text = model_title(*this, shot);
    if (import)
        text += "; imported: " + describe_import(*asset, look_at(*this, shot), *import);
    if (asset && asset->preset)
        if (const auto note = flat_shading_note(model(shot), *asset->texture))
            text += "; " + *note;
    return text;
}

std::vector<Previewed> load_previewed(const FoundInput& input, const Node& variant,
                                      const Looks& looks, bool imported) {
    std::vector<Previewed> loaded;
    for (const Asset& asset : looks.load(input, variant))
        loaded.push_back({asset, (asset.preset ? looks.flags() : looks.of(asset.file)).workflow,
                          imported ? std::optional(looks.import_of(asset)) : std::nullopt});
    return loaded;
}

Texture draw_preview_sheet(std::span<const Previewed> rows, std::span<const Shot> shots) {
    ContactSheet sheet{
        .cell_size = shots[0].view.size,
        .render_cell = [&](size_t row, size_t column) { return rows[row].render(shots[column]); }};
    for (const Shot& shot : shots)
        sheet.columns.push_back(shot.label);
    for (const Previewed& row : rows)
        sheet.rows.push_back(row_label(row, shots));
    return draw_contact_sheet(sheet);
}

} // namespace rampkit
