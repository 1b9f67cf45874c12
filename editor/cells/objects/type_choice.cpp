#include "editor/cells/objects/type_choice.h"

#include "core/cells/formats/object_json.h"
#include "core/io/tr.h"
#include "editor/cells/objects/object_types.h"
#include "editor/widgets/actions.h"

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

QIcon swatchOfType(SceneObject::Type type)
{
    return iconOf(Icon::Square, markColourOf(type).darker(120));
}

} // namespace

QWidget *createTypeChoice(ToolOptions &options)
{
    auto *list = new QComboBox;
    list->setObjectName("placedType");
    list->setAccessibleName(Tr::tr("Type of object"));
    list->setFocusPolicy(Qt::TabFocus);
    auto *model = new QStandardItemModel(list);
    const QFontMetrics metrics = list->fontMetrics();
    int nameWidth = 0;
    int hintWidth = 0;
    for (const TypeGroup &group : placedTypes()) {
        auto *heading = new QStandardItem(group.title);
        QFont bold = list->font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
        model->appendRow(heading);
        for (const auto &[type, name, hint] : group.types) {
            auto *item = new QStandardItem(swatchOfType(type), name);
            item->setToolTip(hint);
            item->setData(static_cast<int>(type), Qt::UserRole);
            model->appendRow(item);
            nameWidth = std::max(nameWidth, metrics.horizontalAdvance(name));
            hintWidth = std::max(hintWidth, metrics.horizontalAdvance(hint));
        }
    }
    constexpr int margin = 44;
    list->setModel(model);
    list->setMaxVisibleItems(model->rowCount());
    list->setItemDelegate(new HintDelegate(nameWidth + margin, list));
    list->view()->setMinimumWidth(nameWidth + hintWidth + 2 * margin);
    const auto show = [list, &options] {
        list->setCurrentIndex(list->findData(static_cast<int>(options.placedType())));
    };
    QObject::connect(&options, &ToolOptions::toolChanged, list, show);
    show();
    QObject::connect(list, &QComboBox::activated, &options, [list, &options] {
        options.setPlacedType(static_cast<SceneObject::Type>(list->currentData().toInt()));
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
