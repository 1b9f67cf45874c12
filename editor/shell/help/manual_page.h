#pragma once

#include <QTextBrowser>

namespace silt {

/// Shows the Markdown files of `docs/`, which are compiled in, and follows the links among them.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    ManualPage();

    /// `name` is that of a file, such as "editing.md".
    static QUrl urlOf(const QString &name) { return {"qrc:/manual/" + name}; }

private:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl &url) override;
    void changeEvent(QEvent *event) override;
};

} // namespace silt
