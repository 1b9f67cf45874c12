#include "editor/cells/objects/type_choice.h"

#include "core/cells/formats/object_json.h"
#include "core/io/tr.h"
#include "editor/cells/objects/object_types.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/swatch.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace silt::cells {
namespace {

/// Writes an item's tooltip in a column of its own.
class HintDelegate final : public QStyledItemDelegate
{
public:
    HintDelegate(int indent, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_indent(indent)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText
                                                        : QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(m_indent, 0, 0, 0), Qt::AlignVCenter,
                          index.data(Qt::ToolTipRole).toString());
        painter->restore();
    }

private:
    int m_indent;
};

/// An item's data is the name of a user type, or the number of one of Silt's own.
void listPlacedTypes(QComboBox &list, std::span<const UserType> ownTypes)
{
    auto *model = new QStandardItemModel(&list);
    const QFontMetrics metrics = list.fontMetrics();
    int nameWidth = 0;
    int hintWidth = 0;
    const auto addHeading = [&](const QString &title) {
        auto *heading = new QStandardItem(title);
        QFont bold = list.font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
        model->appendRow(heading);
    };
    const auto addType = [&](const QVariant &data, const QString &name, const QString &hint,
                             const QColor &colour) {
        auto *item = new QStandardItem(iconOf(Icon::Square, colour.darker(120)), name);
        item->setToolTip(hint);
        item->setData(data, Qt::UserRole);
        model->appendRow(item);
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(name));
        hintWidth = std::max(hintWidth, metrics.horizontalAdvance(hint));
    };
    if (!ownTypes.empty())
        addHeading(Tr::tr("Own types"));
    for (const UserType &type : ownTypes) {
        const QString name = QString::fromStdString(type.name);
        addType(name, name.simplified().left(24), {}, toQColor(type.colour));
    }
    for (const TypeGroup &group : placedTypes()) {
        addHeading(group.title);
        for (const auto &[type, name, hint] : group.types)
            addType(static_cast<int>(type), name, hint, markColourOf(type));
    }
    constexpr int margin = 44;
    const auto *former = list.findChild<QStyledItemDelegate *>("hints");
    auto *hints = new HintDelegate(nameWidth + margin, &list);
    hints->setObjectName("hints");
    list.setModel(model);
    list.setMaxVisibleItems(model->rowCount());
    list.setItemDelegate(hints);
    list.view()->setMinimumWidth(nameWidth + hintWidth + 2 * margin);
    delete former;
}

} // namespace

QWidget *createTypeChoice(ToolOptions &options)
{
    auto *list = new QComboBox;
    list->setObjectName("placedType");
    list->setAccessibleName(Tr::tr("Type of object"));
    list->setFocusPolicy(Qt::TabFocus);
    const auto show = [list, &options] {
        const UserType *own = options.placedUserType();
        list->setCurrentIndex(own ? static_cast<int>(own - options.userTypes().data()) + 1
                                  : list->findData(static_cast<int>(options.placedType())));
    };
    const auto fill = [=, &options] {
        listPlacedTypes(*list, options.userTypes());
        show();
    };
    QObject::connect(&options, &ToolOptions::toolChanged, list, show);
    QObject::connect(&options, &ToolOptions::userTypesChanged, list, fill);
    fill();
    QObject::connect(list, &QComboBox::activated, &options, [list, &options] {
        if (const QVariant data = list->currentData(); data.typeId() == QMetaType::QString)
            options.setPlacedUserType(data.toString().toStdString());
        else
            options.setPlacedType(static_cast<SceneObject::Type>(data.toInt()));
    });
    return list;
}

void addTypeMenu(ToolOptions &options, QMenu &menu)
{
    QMenu &types = *menu.addMenu(Tr::tr("Object to Place"));
    types.setToolTipsVisible(true);
    for (const TypeGroup &group : placedTypes()) {
        types.addSeparator();
        for (const PlacedType &each : group.types) {
            types.addAction(
                createAction(&types,
                             {.id = QString("place.") + spell(objectTypeSpellings, each.type),
                              .text = each.name,
                              .hint = each.hint},
                             [&options, type = each.type] { options.setPlacedType(type); }));
        }
    }
}

} // namespace silt::cells
