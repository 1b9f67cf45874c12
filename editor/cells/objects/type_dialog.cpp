#include "editor/cells/objects/type_dialog.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/play/object_fields.h"
#include "core/io/naming.h"
#include "core/io/tr.h"
#include "editor/cells/objects/field_rows.h"
#include "editor/cells/objects/named_list.h"
#include "editor/cells/prefabs/prefab_edits.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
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

class TypeDialog final : public QDialog
{
public:
    TypeDialog(QWidget *parent, ObjectLayer layer)
        : QDialog(parent)
        , m_layer(std::move(layer))
    {
        setWindowTitle(Tr::tr("Object Types"));
        std::ranges::transform(m_layer.types, std::back_inserter(m_types), RevisedType::of);
        createTypeParts();
        createFieldList();
        createFieldForm();
        m_remark->setObjectName("typeRemark");
        m_remark->setTextFormat(Qt::PlainText);
        m_remark->setWordWrap(true);
        m_remark->setForegroundRole(QPalette::BrightText);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto *grid = new QGridLayout(this);
        grid->addWidget(m_typeList, 0, 0, 2, 1);
        grid->addWidget(m_typeForm, 0, 1, 1, 2);
        grid->addWidget(m_fieldList, 1, 1);
        grid->addWidget(m_fieldForm, 1, 2);
        grid->addWidget(m_remark, 2, 0, 1, 3);
        grid->addWidget(buttons, 3, 0, 1, 3);
        const int line = fontMetrics().height();
        grid->setRowStretch(1, 1);
        grid->setColumnMinimumWidth(2, 17 * line);
        resize(48 * line, 28 * line);
        refresh();
    }

    const std::vector<RevisedType> &types() const { return m_types; }

    void accept() override
    {
        finishTyping();
        if (!fault())
            QDialog::accept();
    }

private:
    /// Enter finishes a field, of which there are many to fill in, and leaves the dialog open.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
    }

    RevisedType *chosen()
    {
        const int row = m_typeList->current();
        return row >= 0 && row < std::ssize(m_types) ? &m_types[row] : nullptr;
    }

    UserType::Field *field()
    {
        const int row = m_fieldList->current();
        return chosen() && row >= 0 && row < std::ssize(chosen()->type.fields)
                   ? &chosen()->type.fields[row]
                   : nullptr;
    }

    void createTypeParts()
    {
        const auto append = [this] {
            const QString name = unusedName(Tr::tr("New type"), [this](const QString &wish) {
                return std::ranges::any_of(m_types, [&](const RevisedType &each) {
                    return isSameName(each.type.name, wish.toStdString());
                });
            });
            m_types.push_back({{name.toStdString()}});
            typeInto("type.name");
        };
        m_typeList = new NamedList(
            {"types", Tr::tr("Types"),
             Tr::tr("A type is a sort of object that your game knows, such as a chest. Click + to "
                    "add one.")},
            {append, [this](int row) { m_types.erase(m_types.begin() + row); },
             [this](int a, int b) { std::swap(m_types[a], m_types[b]); }, [this] { refresh(); }});
        const Ref<UserType> type = [this] { return chosen() ? &chosen()->type : nullptr; };
        const Ref<Size> size = memberOf(type, &UserType::size);
        m_typeForm->addText({"type.name", Tr::tr("Name")}, memberOf(type, &UserType::name));
        m_typeForm->addColour({"type.colour", Tr::tr("Colour")}, memberOf(type, &UserType::colour));
        m_typeForm->addWhole({"type.width", Tr::tr("Width")}, memberOf(size, &Size::width),
                             {1, maxSide, 1});
        m_typeForm->addWhole({"type.height", Tr::tr("Height")}, memberOf(size, &Size::height),
                             {1, maxSide, 1});
        connect(m_typeForm, &Form::edited, this, &TypeDialog::refresh);
    }

    void createFieldList()
    {
        const auto append = [this] {
            std::vector<UserType::Field> &fields = chosen()->type.fields;
            const QString name =
                unusedName(Tr::tr("field"), isAmong(fields, &UserType::Field::name));
            fields.push_back({name.toStdString()});
            chosen()->formerFields.emplace_back();
            typeInto("field.name");
        };
        const auto remove = [this](int row) {
            chosen()->type.fields.erase(chosen()->type.fields.begin() + row);
            chosen()->formerFields.erase(chosen()->formerFields.begin() + row);
        };
        const auto swap = [this](int a, int b) {
            std::swap(chosen()->type.fields[a], chosen()->type.fields[b]);
            std::swap(chosen()->formerFields[a], chosen()->formerFields[b]);
        };
        m_fieldList = new NamedList({"fields", Tr::tr("Fields"),
                                     Tr::tr("Each object of the type has a value for each field.")},
                                    {append, remove, swap, [this] { refresh(); }});
    }

    void createFieldForm()
    {
        using Kind = UserType::Kind;
        const Ref<UserType::Field> edited = [this] { return field(); };
        m_fieldForm->addText({"field.name", Tr::tr("Name")},
                             memberOf(edited, &UserType::Field::name));
        m_fieldForm->addIndex(
            {"field.kind", Tr::tr("Kind")}, new QStringListModel(namesOfFieldKinds(), this),
            [=] {
                return edited() ? std::optional(static_cast<int>(edited()->kind())) : std::nullopt;
            },
            [=](int kind) { setKind(*edited(), static_cast<Kind>(kind)); });
        m_fieldForm->addText(
            {"field.choices", Tr::tr("Choices"), Tr::tr("Put commas between them.")}, [=, this] {
                return edited() && edited()->kind() == Kind::Choice ? &m_choices : nullptr;
            });
        for (int kind = 0; kind < static_cast<int>(Kind::Reference); ++kind) {
            addValueRows(*m_fieldForm, {"default" + QString::number(kind), Tr::tr("Default")},
                         static_cast<Kind>(kind), memberOf(edited, &UserType::Field::usual),
                         [=] { return choicesOf(*edited()); });
        }
        m_fieldForm->addNote(Tr::tr("It counts from the object’s upper left corner."),
                             [=] { return edited() && edited()->kind() == Kind::Point; });
        connect(m_fieldForm, &Form::edited, this, [this](const QString &row) {
            if (row == "field.choices")
                setChoices(*field(), QString::fromStdString(m_choices));
            refresh();
        });
    }

    /// Goes to a field once it has been shown.
    void typeInto(const QString &id)
    {
        auto *line = findChild<QLineEdit *>(id);
        QMetaObject::invokeMethod(
            line,
            [line] {
                line->setFocus();
                line->selectAll();
            },
            Qt::QueuedConnection);
    }

    std::optional<QString> fault() const
    {
        std::vector<UserType> types;
        std::ranges::transform(m_types, std::back_inserter(types), &RevisedType::type);
        return faultOfUserTypes(types);
    }

    QString warning() const
    {
        const auto count = std::ranges::count_if(m_layer.objects, [&](const SceneObject &object) {
            return !object.userType.empty()
                   && std::ranges::count(m_types, object.userType, &RevisedType::formerName) == 0;
        });
        return count == 0
                   ? QString()
                   : Tr::tr("Objects that will lose their type and its values: %1").arg(count);
    }

    void refresh()
    {
        QStringList names;
        for (const RevisedType &each : m_types)
            names.append(QString::fromStdString(each.type.name));
        m_typeList->setNames(names, m_types.size() < UserType::maxPerScene);
        names.clear();
        const QStringList kinds = namesOfFieldKinds();
        for (const UserType::Field &each : (chosen() ? chosen()->type : UserType()).fields)
            names.append(QString::fromStdString(each.name) + " · "
                         + kinds[static_cast<int>(each.kind())]);
        m_fieldList->setNames(names, chosen() && names.size() < qsizetype{UserType::maxFields});
        m_fieldList->setEnabled(chosen() != nullptr);
        m_choices.clear();
        for (const std::string &choice : (field() ? *field() : UserType::Field()).choices)
            m_choices.append(m_choices.empty() ? "" : ", ").append(choice);
        m_typeForm->refresh();
        m_fieldForm->refresh();
        m_remark->setText(fault().value_or(warning()));
    }

    /// A copy, since the scene may be reloaded from its file while the dialog is open.
    const ObjectLayer m_layer;
    std::vector<RevisedType> m_types;
    std::string m_choices; ///< those of the current field, as they are typed
    NamedList *m_typeList = nullptr;
    NamedList *m_fieldList = nullptr;
    Form *m_typeForm = new Form;
    Form *m_fieldForm = new Form;
    QLabel *m_remark = new QLabel;
};

} // namespace

void editUserTypes(QWidget *parent, const CellToolContext &context)
{
    if (!context.document.acceptsObjectChanges())
        return;
    TypeDialog dialog(parent, context.objects());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::vector<RevisedType> &types = dialog.types();
    changeTypes(context, Tr::tr("Edit Object Types"), withUserTypes(context.objects(), types));
    if (const auto added = std::ranges::find(types, std::string(), &RevisedType::formerName);
        added != types.end())
        context.options.setPlacedUserType(added->type.name);
}

} // namespace silt::cells
