#pragma once

#include "editor/document/document.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form.h"

namespace silt {

/// Edits how the current layer is shown, and hides unless that is a backdrop. Its `actions()` make
/// backdrops.
class BackdropControls : public QWidget
{
    Q_OBJECT

public:
    explicit BackdropControls(QWidget *parent = nullptr);

    void setDocument(Document &document, bool hasBackdrops);

private:
    void createSwitch(const ActionSpec &spec, Backdrop::Side side);
    void flip(Backdrop::Side side);
    void addEmpty();
    void load();
    void commit(const QString &rowId);

    Document *m_document = nullptr;
    std::optional<Backdrop> m_backdrop;
    std::map<Backdrop::Side, QAction *> m_switches;
    Form *m_numbers;
    Form *m_flags;
};

} // namespace silt
