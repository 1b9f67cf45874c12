#pragma once

#include "editor/widgets/form.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;

namespace silt {

/// A form with OK and Cancel.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title);

    Form &form() { return *m_form; }
    /// Shows a widget beside the form.
    void addPreview(QWidget *preview);
    /// Adds a row for a seed, and a button that goes to the next.
    void addSeed(const Ref<int> &seed, int maximum);
    /// Returns whether it was accepted. `remark()` gives a line to show under the form after each
    /// edit.
    bool ask(const std::function<QString()> &remark = {});
    void accept() override;

private:
    QHBoxLayout *m_row;
    Form *m_form;
    QLabel *m_remark;
};

} // namespace silt
