#include "editor/cells/objects/type_dialog.h"

#include "core/cells/design/user_types.h"
#include "core/cells/engine/world_setup.h"
#include "core/io/naming.h"
#include "core/io/tr.h"
#include "editor/cells/objects/field_editor.h"
#include "editor/cells/objects/named_list.h"
#include "editor/cells/prefabs/prefab_edits.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace silt::cells {
namespace {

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
        m_fields = new FieldEditor([this] { return chosen(); }, [this] { refresh(); });
        m_remark->setObjectName("typeRemark");
        m_remark->setTextFormat(Qt::PlainText);
        m_remark->setWordWrap(true);
        m_remark->setForegroundRole(QPalette::BrightText);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto *grid = new QGridLayout(this);
        grid->addWidget(m_typeList, 0, 0, 2, 1);
        grid->addWidget(m_typeForm, 0, 1);
        grid->addWidget(m_fields, 1, 1);
        grid->addWidget(m_remark, 2, 0, 1, 2);
        grid->addWidget(buttons, 3, 0, 1, 2);
        const int line = fontMetrics().height();
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 3);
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

    void createTypeParts()
    {
        const auto append = [this] {
            const QString name = unusedName(Tr::tr("New type"), [this](const QString &wish) {
                return std::ranges::any_of(m_types, [&](const RevisedType &each) {
                    return isSameName(each.type.name, wish.toStdString());
                });
            });
            m_types.push_back({{name.toStdString()}});
            m_typeForm->typeInto("type.name");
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
        m_typeForm->refresh();
        m_fields->refresh();
        m_remark->setText(fault().value_or(warning()));
    }

    /// A copy, since the scene may be reloaded from its file while the dialog is open.
    const ObjectLayer m_layer;
    std::vector<RevisedType> m_types;
    NamedList *m_typeList = nullptr;
    FieldEditor *m_fields = nullptr;
    Form *m_typeForm = new Form;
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
    changeTypes(context, Tr::tr("Edit Object Types"), types);
    if (const auto added = std::ranges::find(types, std::string(), &RevisedType::formerName);
        added != types.end())
        context.options.setPlacedUserType(added->type.name);
}

} // namespace silt::cells
