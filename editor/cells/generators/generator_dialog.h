#pragma once

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/generators/generators.h"
#include "editor/cells/generators/preview_dialog.h"

#include <QSettings>

namespace silt::cells {

/// A generator that changes more than its layer has an overload of this.
template<typename Generator>
void generateIn(Draft &draft, const Site &site, const Generator &generator)
{
    draft.layer().content = generated(site, generator);
}

/// Asks for a generator's settings. Each row starts with the value that was last accepted for it,
/// and has to be given a value that outlives the dialog.
class GeneratorDialog : public PreviewDialog
{
public:
    GeneratorDialog(QWidget *window, Document &document, const QString &id, const QString &title);

    const ObjectLayer &objects() const { return CellSetup::of(*m_setup).world().settings.objects; }

    void addWhole(const Form::Row &row, int &value, const Form::Range &range);
    void addFlag(const Form::Row &row, bool &value);
    void addSeed(int &seed);
    /// `usual` is the id of the material to start with, and may be empty for none.
    void addMaterial(const Form::Row &row, std::optional<MaterialId> &value, const QString &usual,
                     const QString &noneText = {}, const bool *isShown = nullptr);

    template<typename Enum>
    void addChoice(const Form::Row &row, Enum &value, const QStringList &texts,
                   const bool *isShown = nullptr)
    {
        value =
            static_cast<Enum>(recalled(row.id, static_cast<int>(value), {0, texts.size() - 1.0}));
        m_values.emplace_back(row.id, [&value] { return static_cast<int>(value); });
        form().addChoice<Enum>(
            row, [&value, isShown] { return !isShown || *isShown ? &value : nullptr; }, texts);
    }

    /// Runs the generator that `settingsNow()` describes on the current layer.
    template<typename SettingsNow>
    void generate(const SettingsNow &settingsNow, const QString &whyNothing)
    {
        const auto workNow = [&]() -> Work {
            return [settings = settingsNow(), selection = m_selection](Draft draft,
                                                                       const Progress &progress) {
                generateIn(draft, Site(draft.design, draft.currentLayer, *selection, progress),
                           settings);
                return draft;
            };
        };
        if (run(workNow, whyNothing))
            remember();
    }

private:
    int recalled(const QString &key, int usual, const Form::Range &range) const;
    void remember();

    SetupPointer m_setup;
    std::shared_ptr<const Region> m_selection;
    QSettings m_settings;
    std::vector<std::pair<QString, std::function<QVariant()>>> m_values;
};

} // namespace silt::cells
