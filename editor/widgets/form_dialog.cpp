#include "editor/widgets/form_dialog.h"

#include "core/io/tr.h"
#include "editor/widgets/actions.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace silt {

FormDialog::FormDialog(QWidget *parent, const QString &title)
    : QDialog(parent)
    , m_row(new QHBoxLayout)
    , m_form(new Form)
    , m_remark(new QLabel)
{
    setWindowTitle(title);

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(m_row);
    m_row->addWidget(m_form);
    layout->addWidget(m_remark);

    m_form->setMinimumWidth(22 * fontMetrics().height());
    m_remark->setTextFormat(Qt::PlainText);
    m_form->layout()->setContentsMargins(0, 0, 0, 6);
    m_remark->setForegroundRole(QPalette::PlaceholderText);
}

void FormDialog::addPreview(QWidget *preview)
{
    m_row->addWidget(preview);
}

void FormDialog::addSeed(const Ref<int> &seed, int maximum)
{
    form().addWhole({"seed", Tr::tr("Seed"), Tr::tr("The same seed gives the same result.")}, seed,
                    {0, static_cast<double>(maximum), 1});
    auto *button = new QPushButton(Tr::tr("&Another Seed"));
    button->setAutoDefault(false);
    // The next seed follows from the last, so that what a user did can be repeated.
    connect(button, &QPushButton::clicked, this, [this, seed, maximum] {
        *seed() = (*seed() + 1) % (maximum + 1);
        Q_EMIT form().edited("seed");
    });
    form().addRow({"anotherSeed"}, button, [seed] { return seed() != nullptr; });
}

bool FormDialog::ask(const std::function<QString()> &remark)
{
    // The buttons are added last, so that the form's rows come first in the tab order.
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout()->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto refresh = [this, remark] {
        m_remark->setText(remark ? remark() : QString());
        m_remark->setVisible(remark != nullptr);
        m_form->refresh();
    };
    connect(m_form, &Form::edited, this, refresh);
    refresh();
    return exec() == Accepted;
}

void FormDialog::accept()
{
    finishTyping();
    QDialog::accept();
}

} // namespace silt
