#include "editor/widgets/empty_note.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QVBoxLayout>

namespace silt {

void showWhileEmpty(QAbstractItemView &view, const QString &note)
{
    auto *label = new QLabel(note);
    label->setObjectName("emptyNote");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(view.viewport()))->addWidget(label);

    const QAbstractItemModel *model = view.model();
    const auto refresh = [label, model] { label->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, refresh);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, refresh);
    refresh();
}

} // namespace silt
