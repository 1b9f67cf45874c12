#pragma once

#include "editor/widgets/form.h"

#include <QDialog>

class QLabel;

namespace silt {

/// A form with OK and Cancel.
class FormDialog : public QDialog
{
public:
    FormDialog(QWidget *parent, const QString &title);

    Form &form() { return *m_form; }
    /// Returns whether it was accepted. `remark()` gives a line to show under the form after each
    /// edit.
    bool ask(const std::function<QString()> &remark = {});
    void accept() override;

private:
    Form *m_form;
    QLabel *m_remark;
};

} // namespace silt
