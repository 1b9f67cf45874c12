#include "editor/cells/tools/tool_options.h"

namespace silt::cells {

void ToolOptions::setBrushSize(int size)
{
    set(&Values::brush, {m_values.brush.shape, std::clamp(size, 1, Brush::maxSize)});
}

void ToolOptions::grow()
{
    setBrushSize(m_values.brush.size + std::max(1, m_values.brush.size / 6));
}

void ToolOptions::shrink()
{
    setBrushSize(m_values.brush.size - std::max(1, m_values.brush.size / 7));
}

void ToolOptions::chooseColour(Rgb colour)
{
    std::erase(m_recentColours, colour);
    m_recentColours.insert(m_recentColours.begin(), colour);
    m_recentColours.resize(std::min(m_recentColours.size(), maxRecentColours));
    if (m_tool != ToolId::Tint)
        m_values.colouring = Colouring::Chosen;
    else if (m_values.colouring == Colouring::Rainbow)
        m_values.colouring = Colouring::Material;
    set(&Values::tint, colour);
}

void ToolOptions::dropColouring()
{
    m_colouringElsewhere = Colouring::Material;
    if (m_values.colouring != Colouring::Material)
        set(&Values::colouring, Colouring::Material);
}

void ToolOptions::setOnBackdrop(bool isOnBackdrop)
{
    if (std::exchange(m_isOnBackdrop, isOnBackdrop) != isOnBackdrop
        && m_colouringElsewhere != m_values.colouring)
        set(&Values::colouring, std::exchange(m_colouringElsewhere, m_values.colouring));
}

void ToolOptions::setTool(ToolId tool)
{
    if (tool <= ToolId::Text && tool != ToolId::Eraser && tool != ToolId::Picker)
        m_painter = tool;
    if (std::exchange(m_tool, tool) != tool)
        Q_EMIT toolChanged();
}

void ToolOptions::resumePainting()
{
    if (m_tool != ToolId::Emitter && m_tool != ToolId::Gate)
        setTool(m_painter);
}

void ToolOptions::chooseObjects(ObjectGroup group)
{
    std::ranges::sort(group);
    m_chosenObjects = std::move(group);
    Q_EMIT objectChosen();
}

std::optional<std::size_t> ToolOptions::chosenObject() const
{
    return m_chosenObjects.size() == 1 ? std::optional(m_chosenObjects.front()) : std::nullopt;
}

void ToolOptions::chooseObject(std::optional<std::size_t> index)
{
    chooseObjects(index ? ObjectGroup{*index} : ObjectGroup());
}

void ToolOptions::setPlacedType(SceneObject::Type type)
{
    m_placedType = type;
    m_placedUserType.clear();
    m_tool = ToolId::Place;
    Q_EMIT toolChanged();
}

const UserType *ToolOptions::placedUserType() const
{
    const auto found = std::ranges::find(m_userTypes, m_placedUserType, &UserType::name);
    return found != m_userTypes.end() ? &*found : nullptr;
}

void ToolOptions::setPlacedUserType(const std::string &name)
{
    m_placedUserType = name;
    m_tool = ToolId::Place;
    Q_EMIT toolChanged();
}

void ToolOptions::offerUserTypes(const std::vector<UserType> &types)
{
    if (std::exchange(m_userTypes, types) == types)
        return;
    Q_EMIT userTypesChanged();
    if (m_tool == ToolId::Place)
        Q_EMIT toolChanged();
}

void ToolOptions::setStamp(Clip clip)
{
    m_stamp = std::move(clip);
    m_tool = ToolId::Stamp;
    Q_EMIT toolChanged();
}

} // namespace silt::cells
