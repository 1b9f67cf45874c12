#pragma once

#include <QPlainTextEdit>

namespace silt {

/// A field for a few sentences. It wraps them, but takes Enter and Tab as a one-line field does.
class ParagraphField : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit ParagraphField(QWidget *parent = nullptr);

Q_SIGNALS:
    /// The user has changed the text, and left the field.
    void edited();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
};

} // namespace silt
