#include "editor/play/play_keys_dialog.h"

#include "editor/play/play_keys.h"
#include "editor/widgets/actions.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace silt::cells {
namespace {

class PlayKeysDialog final : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(silt::cells::PlayKeysDialog)

public:
    PlayKeysDialog(PlayKeys &keys, QWidget *parent)
        : QDialog(parent)
        , m_keys(keys)
    {
        setWindowTitle(tr("Keys for Playing"));
        auto *grid = new QGridLayout(this);
        auto *note = new QLabel(tr("Choose a key, and press the one to take its place. Delete "
                                   "leaves the place empty."));
        note->setWordWrap(true);
        grid->addWidget(note, 0, 0, 1, 3);
        for (const Control control : PlayKeys::controls()) {
            const int row = grid->rowCount();
            grid->addWidget(new QLabel(PlayKeys::nameOf(control)), row, 0);
            for (const int slot : {0, 1})
                grid->addWidget(createField(control, slot), row, slot + 1);
        }
        auto *buttons =
            new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        grid->addWidget(buttons, grid->rowCount(), 0, 1, 3);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
                [this] {
                    m_keys.reset();
                    await(nullptr);
                });
        await(nullptr);
    }

private:
    struct KeyField
    {
        QPushButton *button;
        Control control;
        int slot;
    };

    QPushButton *createField(Control control, int slot)
    {
        auto *button = new QPushButton;
        button->setObjectName(QString("playKey.%1.%2").arg(static_cast<int>(control)).arg(slot));
        button->setAccessibleDescription(PlayKeys::nameOf(control));
        button->setMinimumWidth(9 * fontMetrics().height());
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, button] { await(button); });
        m_fields.push_back({button, control, slot});
        return button;
    }

    void await(const QPushButton *button)
    {
        m_awaiting = button;
        for (const auto &[each, control, slot] : m_fields)
            each->setText(each == button
                              ? tr("Press a key…")
                              : withoutMnemonics(PlayKeys::textOf(m_keys.keysOf(control)[slot])));
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched == m_awaiting && event->type() == QEvent::FocusOut)
            await(nullptr);
        if (watched != m_awaiting || event->type() != QEvent::KeyPress)
            return QDialog::eventFilter(watched, event);
        const auto &press = *static_cast<QKeyEvent *>(event);
        const auto key = static_cast<Qt::Key>(press.key());
        if (press.isAutoRepeat() || press.key() == 0)
            return true;
        const KeyField &field = *std::ranges::find(m_fields, m_awaiting, &KeyField::button);
        // Escape always leaves a play, so it cannot be given away.
        if (key != Qt::Key_Escape)
            m_keys.bind(field.control, field.slot, key == Qt::Key_Delete ? PlayKeys::none : key);
        await(nullptr);
        return true;
    }

    PlayKeys &m_keys;
    std::vector<KeyField> m_fields;
    const QPushButton *m_awaiting = nullptr;
};

} // namespace

void editPlayKeys(PlayKeys &keys, QWidget *parent)
{
    PlayKeysDialog(keys, parent).exec();
}

} // namespace silt::cells
