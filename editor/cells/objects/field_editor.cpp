#include "editor/cells/objects/field_editor.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/io/naming.h"
#include "core/io/tr.h"
#include "editor/cells/objects/field_rows.h"
#include "editor/cells/objects/named_list.h"

#include <QGridLayout>
#include <QStringListModel>

namespace silt::cells {
namespace {

/// The names are in the order of `UserType::Kind`.
QStringList namesOfFieldKinds()
{
    return {Tr::tr("Number"),
            Tr::tr("Switch", "on or off"),
            Tr::tr("Text"),
            Tr::tr("Choice"),
            Tr::tr("Colour"),
            Tr::tr("Point"),
            Tr::tr("Reference", "to an object")};
}

void setChoices(UserType::Field &field, const QString &text)
{
    const auto *usual = std::get_if<UserType::Choice>(&field.usual);
    if (!usual)
        return;
    field.choices.clear();
    for (const QString &part : text.split(',')) {
        if (!part.trimmed().isEmpty())
            field.choices.push_back(part.trimmed().toStdString());
    }
    if (!field.choices.empty() && !suitsField(*usual, field))
        field.usual = UserType::Choice{field.choices.front()};
}

void setKind(UserType::Field &field, UserType::Kind kind)
{
    field.choices.clear();
    // A point on the object itself would be hard to take hold of.
    field.usual = kind == UserType::Kind::Point ? Point{32, 0} : blankValueOf(kind);
    setChoices(field, Tr::tr("first, second"));
}

} // namespace

FieldEditor::FieldEditor(Ref<RevisedType> type, std::function<void()> changed)
    : m_type(std::move(type))
    , m_changed(std::move(changed))
{
    createList();
    createForm();
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(m_form, 0, 1);
    grid->setColumnMinimumWidth(1, 17 * fontMetrics().height());
}

void FieldEditor::refresh()
{
    QStringList names;
    const QStringList kinds = namesOfFieldKinds();
    for (const UserType::Field &each : (m_type() ? m_type()->type : UserType()).fields)
        names.append(QString::fromStdString(each.name) + " · "
                     + kinds[static_cast<int>(each.kind())]);
    m_list->setNames(names, m_type() && names.size() < qsizetype{UserType::maxFields});
    m_list->setEnabled(m_type() != nullptr);
    m_choices.clear();
    for (const std::string &choice : (field() ? *field() : UserType::Field()).choices)
        m_choices.append(m_choices.empty() ? "" : ", ").append(choice);
    m_form->refresh();
}

UserType::Field *FieldEditor::field()
{
    const int row = m_list->current();
    return m_type() && row >= 0 && row < std::ssize(m_type()->type.fields)
               ? &m_type()->type.fields[row]
               : nullptr;
}

void FieldEditor::createList()
{
    const auto append = [this] {
        std::vector<UserType::Field> &fields = m_type()->type.fields;
        const QString name = unusedName(Tr::tr("field"), isAmong(fields, &UserType::Field::name));
        fields.push_back({name.toStdString()});
        m_type()->formerFields.emplace_back();
        m_form->typeInto("field.name");
    };
    const auto remove = [this](int row) {
        m_type()->type.fields.erase(m_type()->type.fields.begin() + row);
        m_type()->formerFields.erase(m_type()->formerFields.begin() + row);
    };
    const auto swap = [this](int a, int b) {
        std::swap(m_type()->type.fields[a], m_type()->type.fields[b]);
        std::swap(m_type()->formerFields[a], m_type()->formerFields[b]);
    };
    m_list = new NamedList(
        {"fields", Tr::tr("Fields"), Tr::tr("Each object of the type has a value for each field.")},
        {append, remove, swap, m_changed});
}

void FieldEditor::createForm()
{
    using Kind = UserType::Kind;
    const Ref<UserType::Field> edited = [this] { return field(); };
    m_form->addText({"field.name", Tr::tr("Name")}, memberOf(edited, &UserType::Field::name));
    m_form->addIndex(
        {"field.kind", Tr::tr("Kind")}, new QStringListModel(namesOfFieldKinds(), this),
        [=] { return edited() ? std::optional(static_cast<int>(edited()->kind())) : std::nullopt; },
        [=](int kind) { setKind(*edited(), static_cast<Kind>(kind)); });
    m_form->addText(
        {"field.choices", Tr::tr("Choices"), Tr::tr("Put commas between them.")},
        [=, this] { return edited() && edited()->kind() == Kind::Choice ? &m_choices : nullptr; });
    for (int kind = 0; kind < static_cast<int>(Kind::Reference); ++kind) {
        addValueRows(*m_form, {"default" + QString::number(kind), Tr::tr("Default")},
                     static_cast<Kind>(kind), memberOf(edited, &UserType::Field::usual),
                     [=] { return choicesOf(*edited()); });
    }
    m_form->addNote(Tr::tr("It counts from the object’s upper left corner."),
                    [=] { return edited() && edited()->kind() == Kind::Point; });
    connect(m_form, &Form::edited, this, [this](const QString &row) {
        if (row == "field.choices")
            setChoices(*field(), QString::fromStdString(m_choices));
        m_changed();
    });
}

} // namespace silt::cells
