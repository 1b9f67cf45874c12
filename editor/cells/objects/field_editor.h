#pragma once

#include "core/cells/design/user_types.h"
#include "editor/widgets/form.h"

namespace silt::cells {

class NamedList;

/// Lists the fields of a type, and edits the definition of the current one.
class FieldEditor : public QWidget
{
public:
    /// `changed` follows each edit, and has to call `refresh()`.
    FieldEditor(Ref<RevisedType> type, std::function<void()> changed);

    void refresh();

private:
    UserType::Field *field();
    void createList();
    void createForm();

    Ref<RevisedType> m_type;
    std::function<void()> m_changed;
    std::string m_choices; ///< those of the current field, as they are typed
    NamedList *m_list = nullptr;
    Form *m_form = new Form;
};

} // namespace silt::cells
