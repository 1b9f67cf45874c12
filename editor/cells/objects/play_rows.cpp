#include "editor/cells/objects/play_rows.h"

#include "editor/cells/objects/name_choices.h"
#include "editor/cells/objects/sprite_row.h"
#include "editor/cells/property_rows.h"
#include "editor/widgets/icons.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace silt::cells {
namespace {

class PlayRows : public PropertyRows<PlayRows>
{
public:
    PlayRows(Form &form, Ref<Document> document, NameSource materials = {})
        : PropertyRows(form)
        , m_document(std::move(document))
        , m_materials(std::move(materials))
    {
    }

    using PropertyRows::add;

    void add(const Spec &spec, const Ref<std::string> &value) const
    {
        const QString key = spec.row.id.section('.', -1);
        if (key == "material")
            addNameRow(m_form, spec.row, value, m_materials);
        else if (key == "probe")
            addNameRow(m_form, spec.row, value, [document = m_document] {
                return probeChoices(*document()->design().study);
            });
        else if (key == "goal")
            addNameRow(m_form, spec.row, value, [document = m_document] {
                return goalChoices(*document()->design().study);
            });
        else if (key == "hint")
            m_form.addParagraph(spec.row, value);
        else
            m_form.addText(spec.row, value);
    }

    void add(const Spec &spec, const Ref<std::vector<PlayerTool>> &list) const
    {
        addList(spec, list, Tr::tr("Add a Tool"));
    }

    void add(const Spec &spec, const Ref<std::vector<Allowance>> &list) const
    {
        addList(spec, list, Tr::tr("Allow a Tool"));
    }

private:
    template<typename Item>
    void addList(const Spec &spec, const Ref<std::vector<Item>> &list, const QString &adding) const
    {
        Form *form = &m_form;
        for (std::size_t index = 0; index < Item::maxCount; ++index) {
            const Ref<Item> item = [=] {
                return list() && index < list()->size() ? &(*list())[index] : nullptr;
            };
            const QString id = spec.row.id + '.' + QString::number(index);
            addDivider(
                id + ".remove", [=] { return item() != nullptr; },
                [=] { list()->erase(list()->begin() + static_cast<std::ptrdiff_t>(index)); });
            const PlayRows rows(m_form, m_document, [=, document = m_document] {
                return materialChoices(*document(), *item());
            });
            forEachProperty<Item>(rows.adderFor(item, id));
        }
        auto *button = new QPushButton(iconOf(Icon::Add), adding);
        QObject::connect(button, &QPushButton::clicked, form, [=, id = spec.row.id] {
            list()->emplace_back();
            Q_EMIT form->edited(id + ".add");
        });
        form->addRow({spec.row.id + ".add"}, button,
                     [=] { return list() && list()->size() < Item::maxCount; });
    }

    /// Adds the line above an item of a list, with the button that removes the item.
    void addDivider(const QString &id, std::function<bool()> isShown,
                    const std::function<void()> &remove) const
    {
        auto *line = new QFrame;
        line->setFrameStyle(QFrame::HLine | QFrame::Sunken);
        auto *button = new QToolButton;
        button->setObjectName(id);
        button->setAutoRaise(true);
        button->setIcon(iconOf(Icon::Remove));
        button->setText(Tr::tr("Remove the tool below"));
        button->setToolTip(button->text());
        QObject::connect(button, &QToolButton::clicked, &m_form, [=, form = &m_form] {
            remove();
            Q_EMIT form->edited(id);
        });
        auto *field = new QWidget;
        auto *layout = new QHBoxLayout(field);
        layout->setContentsMargins({});
        layout->addWidget(line, 1);
        layout->addWidget(button);
        m_form.addRow({}, field, std::move(isShown));
    }

    Ref<Document> m_document;
    NameSource m_materials; ///< for the item of a list whose rows these are
};

} // namespace

void addPlayRows(Form &form, const Ref<SceneObject> &object, const Ref<Document> &document)
{
    const PlayRows rows(form, document);
    forEachProperty<SceneObject>(
        [&]<typename Value>(Value SceneObject::*member, const Property<SceneObject> &property) {
            // The sprite's row shows the built-in one of the object's type while it has no other.
            if constexpr (std::same_as<Value, std::optional<SpriteSheet>>) {
                const QString id = QString("play.") + property.key;
                addSpriteRow(form, {id, Tr::tr(property.label)}, onlyIf(object, property.applies),
                             document);
                const auto add = rows.adderFor(valueOf(memberOf(object, member)), id);
                forEachProperty<SpriteSheet>(
                    [&]<typename Part>(Part SpriteSheet::*part, const Property<SpriteSheet> &each) {
                        if constexpr (std::same_as<Part, int>)
                            add(part, each);
                    });
            } else {
                rows.adderFor(object, "play")(member, property);
            }
        });
}

void addLevelRows(Form &form, const Ref<LevelSettings> &level, const Ref<Document> &document)
{
    form.addHeading(Tr::tr("When it is played"), [] { return true; });
    const PlayRows rows(form, document);
    forEachProperty<LevelSettings>(rows.adderFor(level, "level"));
}

bool isButtonRow(const QString &rowId)
{
    return rowId.endsWith(".add") || rowId.endsWith(".remove") || rowId.endsWith(".choose");
}

QString textOfEditIn(const Form &form, const QString &rowId)
{
    const QString name = form.nameOfRow(rowId);
    return isButtonRow(rowId) ? name : Tr::tr("Set %1").arg(name);
}

} // namespace silt::cells
