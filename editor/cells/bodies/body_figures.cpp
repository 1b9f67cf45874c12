#include "editor/cells/bodies/body_figures.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/io/tr.h"

#include <QLocale>

namespace silt::cells {

BodyFigures figuresOf(const RigidBody &body, const Settings &settings)
{
    const auto text = [](double value, int decimals) {
        const double scale = std::pow(10, decimals);
        // Adding zero drops the sign of a negative zero.
        return QLocale().toString(std::round(value * scale) / scale + 0.0, 'f', decimals);
    };
    const double roundsPerSecond = tuning::ticksPerSecond * std::sqrt(settings.gravity);
    const double mass = body.shape->mass() * tuning::kilogramsPerMass;
    const int massDecimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(mass))), 0, 4);
    return {Tr::tr("%1 kg").arg(text(mass, massDecimals)),
            Tr::tr("%1 m/s").arg(
                text(length(body.velocity) * roundsPerSecond * tuning::metresPerCell, 2)),
            Tr::tr("%1 turns/s").arg(text(body.spin * roundsPerSecond / radiansPerTurn, 2))};
}

double newtonsAt(const Contact &contact, const Settings &settings)
{
    return contact.normalImpulse * tuning::bodySubsteps * tuning::newtonsPerForce
           * settings.gravity;
}

} // namespace silt::cells
