#include "editor/widgets/empty_note.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QVBoxLayout>

namespace silt {

void showWhileEmpty(QAbstractItemView &view, const QString &note, int fixedRows)
{
    auto *label = new QLabel(note);
    label->setObjectName("emptyNote");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(view.viewport()))->addWidget(label);

    const QAbstractItemModel *model = view.model();
    const auto refresh = [=] { label->setVisible(model->rowCount() <= fixedRows); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, refresh);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, refresh);
    refresh();
}

} // namespace silt
