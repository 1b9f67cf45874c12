#include "editor/widgets/import_report_dialog.h"

#include "core/io/tr.h"
#include "editor/widgets/messages.h"

#include <QDialog>
#include <QDialogButtonBox>

#include <QPlainTextEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace silt {

void showImportReport(QWidget *parent, const ImportReport &report)
{
    if (report.mappings.empty()) {
        showWarnings(parent, report.warnings);
        return;
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("What Was Imported"));
    auto *warnings = new QPlainTextEdit(report.warnings.join("\n\n"));
    warnings->setReadOnly(true);
    warnings->setAccessibleName(Tr::tr("Warnings"));
    auto *table = new QTreeWidget;
    table->setObjectName("mappings");
    table->setAccessibleName(dialog.windowTitle());
    table->setRootIsDecorated(false);
    table->setHeaderLabels({Tr::tr("In the file"), Tr::tr("Count"), Tr::tr("Was"), Tr::tr("As")});
    std::vector<Mapping> mappings = report.mappings;
    std::ranges::stable_sort(mappings, std::greater(), &Mapping::fit);
    for (const auto &[source, target, count, fit] : mappings)
        (new QTreeWidgetItem(table, {source, QLocale().toString(count), nameOf(fit), target}))
            ->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    for (int column = 0; column < table->columnCount(); ++column) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, table->columnWidth(column) + table->fontMetrics().height());
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(warnings, 1);
    layout->addWidget(table, 3);
    layout->addWidget(buttons);
    warnings->setVisible(!report.warnings.isEmpty());
    dialog.resize(QSize(36, 26) * dialog.fontMetrics().height());
    dialog.exec();
}

} // namespace silt
