#include "editor/cells/objects/link_rows.h"

#include "core/cells/engine/play/wiring.h"
#include "core/io/tr.h"
#include "editor/cells/objects/object_edits.h"
#include "editor/widgets/actions.h"

#include <QGridLayout>
#include <QPushButton>
#include <QStringListModel>
#include <QToolButton>

namespace silt::cells {
namespace {

/// A link, as it is seen from one of its ends.
struct ListedLink
{
    std::string source;
    std::size_t target = 0;
    std::optional<std::size_t> otherEnd; ///< empty if the link is broken
    QString label;
};

enum class LinkSide { Inputs, Outputs };

std::vector<ListedLink> linksOn(LinkSide side, const ObjectLayer &layer, std::size_t index)
{
    const Wiring wiring(layer);
    std::vector<ListedLink> links;
    for (std::size_t target = 0; target < layer.objects.size(); ++target) {
        for (const std::size_t source : wiring.sourcesOf(target)) {
            const auto [own, other] =
                side == LinkSide::Inputs ? std::pair(target, source) : std::pair(source, target);
            if (own == index)
                links.push_back(
                    {layer.objects[source].name, target, other, shownNameOf(layer.objects[other])});
        }
    }
    for (const Wiring::BrokenLink &link : wiring.brokenLinks()) {
        if (side == LinkSide::Inputs && link.target == index)
            links.push_back(
                {link.source, index, std::nullopt,
                 Tr::tr("%1 (missing)").arg(QString::fromStdString(link.source).simplified())});
    }
    return links;
}

/// Shows a line for each link, with a button that goes to its other end and one that removes it.
class LinkList final : public QWidget
{
public:
    explicit LinkList(std::function<CellToolContext()> context)
        : m_context(std::move(context))
        , m_layout(new QGridLayout(this))
    {
        m_layout->setContentsMargins({});
        m_layout->setSpacing(2);
        m_layout->setColumnStretch(0, 1);
    }

    /// Returns whether there are any.
    bool setLinks(std::vector<ListedLink> links)
    {
        m_links = std::move(links);
        // Spare lines are only hidden, since one of their buttons may be what led here.
        while (m_lines.size() < m_links.size())
            addLine();
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const auto [name, remover] = m_lines[index];
            const bool isUsed = index < m_links.size();
            name->setVisible(isUsed);
            remover->setVisible(isUsed);
            if (isUsed) {
                name->setText(withoutMnemonics(m_links[index].label));
                name->setEnabled(m_links[index].otherEnd.has_value());
            }
        }
        return !m_links.empty();
    }

private:
    void addLine()
    {
        const int index = static_cast<int>(m_lines.size());
        auto *name = new QPushButton;
        name->setObjectName(objectName() + '.' + QString::number(index));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        name->setToolTip(Tr::tr("Go to this object"));
        auto *remover = new QToolButton;
        remover->setObjectName(name->objectName() + ".remove");
        remover->setAutoRaise(true);
        remover->setIcon(iconOf(Icon::Remove));
        remover->setText(Tr::tr("Remove the link"));
        remover->setToolTip(remover->text());
        m_layout->addWidget(name, index, 0);
        m_layout->addWidget(remover, index, 1);
        connect(name, &QPushButton::clicked, this,
                [this, index] { m_context().options.chooseObject(m_links[index].otherEnd); });
        connect(remover, &QToolButton::clicked, this, [this, index] {
            const ListedLink link = m_links[index];
            removeLink(m_context(), link.source, link.target);
        });
        m_lines.emplace_back(name, remover);
    }

    std::function<CellToolContext()> m_context;
    QGridLayout *m_layout;
    std::vector<ListedLink> m_links;
    std::vector<std::pair<QPushButton *, QToolButton *>> m_lines;
};

/// Returns the objects that could be a new input of one.
std::vector<std::size_t> freeSourcesFor(const ObjectLayer &layer, std::size_t target)
{
    const SceneObject &object = layer.objects[target];
    std::vector<std::size_t> sources;
    for (std::size_t index = 0; object.takesInputs() && index < layer.objects.size(); ++index) {
        if (index != target && layer.objects[index].hasOutput()
            && std::ranges::count(object.inputs, layer.objects[index].name) == 0)
            sources.push_back(index);
    }
    return sources;
}

} // namespace

void addLinkRows(Form &form, const std::function<std::optional<std::size_t>()> &chosen,
                 const std::function<CellToolContext()> &context)
{
    const auto layer = [=]() -> const ObjectLayer & { return context().setup().settings.objects; };
    const auto addList = [&](const Form::Row &row, LinkSide side) {
        auto *list = new LinkList(context);
        form.addRow(row, list, [=] {
            const std::optional<std::size_t> index = chosen();
            return list->setLinks(index ? linksOn(side, layer(), *index)
                                        : std::vector<ListedLink>());
        });
    };
    const auto sources = [=] {
        const std::optional<std::size_t> index = chosen();
        return index ? freeSourcesFor(layer(), *index) : std::vector<std::size_t>();
    };
    auto *names = new QStringListModel(&form);
    form.addIndex(
        {"links.add", Tr::tr("New input")}, names,
        [=] {
            QStringList texts{sources().empty() ? Tr::tr("Nothing to link") : Tr::tr("Choose…")};
            for (const std::size_t source : sources())
                texts.append(shownNameOf(layer().objects[source]));
            setTexts(*names, texts);
            const std::optional<std::size_t> index = chosen();
            return index && layer().objects[*index].takesInputs() ? std::optional(0) : std::nullopt;
        },
        [=](int row) {
            if (const std::optional<std::size_t> target = chosen())
                addLink(context(), sources()[row - 1], *target);
        });
    addList({"links.inputs", Tr::tr("Inputs")}, LinkSide::Inputs);
    addList({"links.outputs", Tr::tr("Feeds")}, LinkSide::Outputs);
}

} // namespace silt::cells
