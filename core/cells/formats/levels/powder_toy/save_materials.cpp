#include "core/cells/formats/levels/powder_toy/save_materials.h"

#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_library.h"
#include "core/io/error.h"

#include <set>

namespace silt::cells {
namespace {

using Stored = PowderToyTable::Stored;

constexpr int lifeWhenOn = 10;

/// Returns a change that gives a conductor another role for a few ticks.
auto briefly(CircuitRole role, MaterialId conductor)
{
    // A spark that is over any sooner lets the one that it has started come back.
    constexpr int ticks = 3;
    return [=](Material &material) {
        if (material.electric) {
            material.electric->role = role;
            material.electric->lights.reset();
            material.lifetime = Lifetime{{ticks, ticks}, {conductor}};
        }
    };
}

void takeFigures(const PowderToyTable::Element &element, MaterialId id, StandIns &list)
{
    constexpr double weightOfWater = 30;
    Material &material = list[id];
    if (element.weight && material.isLoose())
        material.density = std::round(*element.weight / weightOfWater * Material::waterDensity);
    if (element.cold && material.whenCold)
        material.whenCold->at = *element.cold;
    if (element.hot && material.burns)
        material.burns->ignitesAt = *element.hot < maxTemperature ? element.hot : std::nullopt;
    if (element.hot && material.whenHot && material.whenHot->into != MaterialId::Empty) {
        material.whenHot->at = *element.hot;
        if (std::optional<StateChange> &back = list[material.whenHot->into].whenCold)
            back->at = std::min(back->at, *element.hot);
    }
}

void makeInert(Material &material)
{
    material = {.id = material.id,
                .name = material.name,
                .category = material.category,
                .description = material.description,
                .colours = material.colours,
                .isPorous = true,
                .conductivity = 0};
}

bool carriesSparks(const Material &material)
{
    return material.phase == Phase::Fixed && material.electric && !material.electric->thrownBy
           && material.electric->role == CircuitRole::Conductor && !material.lifetime;
}

} // namespace

PowderToyMaterials::PowderToyMaterials(const PowderToyFile &file,
                                       std::span<const Particle> particles,
                                       const MaterialTable &base, bool isNewScene)
    : m_file(file)
    , m_keptCount(isNewScene ? 0 : base.materials().size())
    , m_list(base)
{
    std::set<int> types;
    for (const Particle &particle : particles) {
        for (const int type : particle.type != 0 ? typesOf(particle) : std::vector<int>())
            types.insert(type);
    }
    const JsonNode changes = JsonNode::parse(m_table.changes);
    QStringList ids = changes.texts();
    for (const int type : types) {
        ids += {elementOf(type).material, elementOf(type).materialOn};
        if (elementOf(type).stored == Stored::Course)
            ids += {"intake", "outlet"};
    }
    // A save of very many elements does without the materials that a scene usually starts with.
    constexpr std::size_t manyElements = 100;
    const MaterialsPointer table = m_table.catalogue.addedTo(
        isNewScene && types.size() > manyElements ? MaterialTable({}, {}) : base, ids);
    m_list = StandIns(isNewScene ? *readOnTopOf(*table, changes) : *table);
    for (const int type : types) {
        if (const MaterialId id = plainOf(type); isNewScene)
            takeFigures(elementOf(type), id, m_list);
    }
}

const PowderToyMaterials::Element &PowderToyMaterials::elementOf(int type)
{
    if (!m_elements.contains(type))
        m_elements[type] = m_table.elementIn(m_file, type);
    return m_elements[type];
}

QString PowderToyMaterials::idOf(int type)
{
    const Element &element = elementOf(type);
    return element.material.isEmpty() ? idFrom("tpt-" + element.code()) : element.material;
}

std::vector<PowderToyMaterials::Element> PowderToyMaterials::standIns()
{
    std::vector<Element> elements;
    for (const auto &[type, id] : m_plain) {
        if (elementOf(type).material.isEmpty())
            elements.push_back(elementOf(type));
    }
    return elements;
}

MaterialId PowderToyMaterials::plainOf(int type)
{
    if (!m_plain.contains(type)) {
        const Element &element = elementOf(type);
        m_plain[type] = m_list.provide({idOf(type), element.code(), element.phase, element.colour});
    }
    return m_plain[type];
}

int PowderToyMaterials::typeIn(std::uint32_t field) const
{
    return static_cast<int>(field & ((1U << m_file.typeBits) - 1));
}

std::optional<int> PowderToyMaterials::namedIn(std::uint32_t field)
{
    const int type = typeIn(field);
    return type != 0 && elementOf(type).isNamed ? std::optional(type) : std::nullopt;
}

std::optional<MaterialId> PowderToyMaterials::materialIn(std::uint32_t field)
{
    const std::optional<int> type = namedIn(field);
    return type ? std::optional(plainOf(*type)) : std::nullopt;
}

bool PowderToyMaterials::isSparkIn(std::uint32_t field)
{
    return elementOf(typeIn(field)).stored == Stored::Conductor;
}

int PowderToyMaterials::matterOf(const Particle &particle)
{
    return elementOf(particle.type).stored == Stored::Conductor
               ? namedIn(particle.carried).value_or(particle.type)
               : particle.type;
}

std::vector<int> PowderToyMaterials::typesOf(const Particle &particle)
{
    using enum Stored;
    std::vector types{matterOf(particle)};
    const Stored stored = elementOf(particle.type).stored;
    const auto addFrom = [&](std::uint32_t field) {
        if (const std::optional<int> type = namedIn(field))
            types.push_back(*type);
    };
    if (std::ranges::count(std::array{Product, Conversion, Choice, Line, Solid, Liquid}, stored)
        > 0)
        addFrom(particle.carried);
    if (stored == Conversion)
        addFrom(particle.first);
    return types;
}

void PowderToyMaterials::store(const Particle &particle, Material &material)
{
    const auto length =
        static_cast<int>(std::min<std::uint32_t>(particle.first, Projection::maxLength));
    const auto changeInto = [&](std::optional<StateChange> &change,
                                std::optional<StateChange> Material::*back) {
        const std::optional<MaterialId> id = materialIn(particle.carried);
        if (const std::optional<StateChange> reverse = id ? m_list[*id].*back : std::nullopt;
            change && reverse && id != change->into)
            change = StateChange{reverse->at, *id, change->latent};
    };
    switch (const Stored stored = elementOf(particle.type).stored) {
    case Stored::Conversion:
        material.takesOnly = materialIn(particle.first);
        [[fallthrough]];
    case Stored::Product:
        material.repeats = materialIn(particle.carried);
        if (isSparkIn(particle.carried)) {
            material.clones = 0;
            material.electric = Electric{CircuitRole::Battery};
        }
        break;
    case Stored::Choice:
        (material.electric && material.drains == 0 ? material.electric->feels
                                                   : material.takesOnly) =
            materialIn(particle.carried);
        break;
    case Stored::Line:
    case Stored::Copy:
        if (std::optional<Projection> &line = material.projects) {
            line->length = length > 0 ? std::optional(length) : std::nullopt;
            line->gap = std::min(particle.second, Projection::maxLength);
            line->sparks = stored == Stored::Line && isSparkIn(particle.carried);
            if (stored == Stored::Line)
                line->material = line->sparks
                                     ? MaterialId::Empty
                                     : materialIn(particle.carried).value_or(MaterialId::Empty);
        }
        break;
    case Stored::Solid:
        changeInto(material.whenCold, &Material::whenHot);
        break;
    case Stored::Liquid:
        changeInto(material.whenHot, &Material::whenCold);
        break;
    default:
        storeTemperature(particle, material);
    }
}

void PowderToyMaterials::storeTemperature(const Particle &particle, Material &material)
{
    // A pump's setting goes as far as this many degrees, which is also a full pressure.
    constexpr double fullScale = 256;
    constexpr double fullAtmospheres = 20;
    const Celsius degrees = std::round(particle.celsius());
    const double share = std::clamp(degrees / fullScale, -1.0, 1.0);
    const Stored stored = elementOf(particle.type).stored;
    if (stored == Stored::Delay && material.electric) {
        material.electric->delay = std::max(static_cast<int>(degrees), 1);
    } else if (stored == Stored::Threshold && material.electric) {
        material.electric->senses = degrees;
        material.electric->pressure = 1 + fullAtmospheres * std::max(share, 0.01);
    } else if (stored == Stored::Pull && material.attracts) {
        // Steps of a half keep a field of many strengths from filling the table.
        material.attracts->strength = std::round(2 * share * material.attracts->strength) / 2;
    }
}

std::optional<MaterialId> PowderToyMaterials::heirOf(MaterialId parent, const Change &change)
{
    const auto changed = [&](MaterialId id) {
        Material material = m_list[id];
        change(material);
        return normalised(std::move(material));
    };
    std::vector<std::pair<MaterialId, Material>> states{{parent, changed(parent)}};
    if (const std::optional<Electric> electric = states[0].second.electric;
        electric && electric->thrownBy)
        states.emplace_back(electric->becomes, changed(electric->becomes));
    if (std::ranges::all_of(states,
                            [&](const auto &state) { return m_list[state.first] == state.second; }))
        return parent;
    return m_list.provideHeirs(states);
}

std::optional<MaterialId> PowderToyMaterials::variantFor(const Particle &particle)
{
    const Element &element = elementOf(particle.type);
    const bool isOn = particle.life >= lifeWhenOn || element.stored == Stored::Conductor;
    const Element &matter = elementOf(matterOf(particle));
    const MaterialId plain = isOn && !matter.materialOn.isEmpty()
                                 ? m_list.provide({matter.materialOn})
                                 : plainOf(matterOf(particle));
    if (carriesSparks(m_list[plain]) && element.stored == Stored::Conductor)
        return heirOf(plain, briefly(CircuitRole::Battery, plain));
    // A conductor that a spark has just left takes no other, which gives that spark its direction.
    if (carriesSparks(m_list[plain]) && particle.life > 0 && element.stored == Stored::Nothing)
        return heirOf(plain, briefly(CircuitRole::Insulator, plain));
    // A ray without a speed, and a spark in what cannot carry one, stay as they are.
    if ((element.isEnergy && !particle.isMoving)
        || (element.stored == Stored::Conductor && particle.life >= lifeWhenOn))
        return heirOf(plain, makeInert);
    return heirOf(plain, [&](Material &material) { store(particle, material); });
}

MaterialId PowderToyMaterials::materialOf(const Particle &particle)
{
    const Stored stored = elementOf(particle.type).stored;
    const bool usesFields = stored != Stored::Nothing && stored < Stored::Course;
    const std::array<std::int64_t, 7> key{
        particle.type,
        particle.isMoving ? 1 : 0,
        particle.life >= lifeWhenOn ? lifeWhenOn : std::min(particle.life, 1),
        usesFields ? particle.carried : 0,
        usesFields ? particle.first : 0,
        usesFields ? particle.second : 0,
        stored > Stored::Channel ? std::lround(particle.kelvins) : 0};
    if (!m_variants.contains(key))
        m_variants[key] = variantFor(particle);
    m_simplified += m_variants[key] ? 0 : 1;
    return m_variants[key].value_or(plainOf(matterOf(particle)));
}

MaterialsPointer PowderToyMaterials::finish()
{
    constexpr double steepestRolling = 45;
    const MaterialsPointer table = m_list.table();
    std::vector<Material> materials(table->materials().begin(), table->materials().end());
    for (const MaterialId id : table->ids()) {
        if (indexOf(id) <= m_keptCount)
            continue;
        Material &material = materials[indexOf(id) - 1];
        if (material.electric)
            material.electric->reach = Electric::maxReach;
        if (material.phase == Phase::Powder)
            material.repose = std::max(material.repose, steepestRolling);
        if (material.id.starts_with("tpt-") && material.category != StandIns::category)
            material.description = QT_TRANSLATE_NOOP(
                "Materials", "Follows the element of this name in The Powder Toy.");
        if (m_file.isHeatOff) {
            material.conductivity = 0;
            material.whenHot = material.whenCold = std::nullopt;
        }
        const auto needsNewton = [&](const auto &entry) {
            const Element &element = entry.second;
            const QString &active =
                element.materialOn.isEmpty() ? element.material : element.materialOn;
            return element.isNewtonian
                   && table->isKindOf(
                       id, table->find(active.toStdString()).value_or(MaterialId::Empty));
        };
        if (!m_file.hasNewtonianGravity && std::ranges::any_of(m_elements, needsNewton))
            material.attracts.reset();
    }
    return std::make_shared<MaterialTable>(
        std::move(materials), std::vector(table->reactions().begin(), table->reactions().end()));
}

} // namespace silt::cells
