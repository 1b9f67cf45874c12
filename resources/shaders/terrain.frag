// Lights a surface by the sun and the sky. The shading's patterns blend between its two colours.

uniform sampler2D patterns;
uniform sampler2DShadow shadows;
uniform mat4 toSun;
uniform float shadowTexel;
uniform vec3 sun;
uniform vec3 eye;
uniform bool isGhost;

in vec3 place;
in vec3 facing;
in vec4 dark;
in vec4 light;
in vec4 shares;

out vec4 colour;

// How many columns wide the patterns are before they repeat.
const float fineSide = 56.0;
const float coarseSide = 173.0;

float sunlightAt(vec3 normal)
{
    // The shadow is looked up a little above the surface, which would otherwise shade itself.
    vec3 seen = (toSun * vec4(place + (1.6 * normal + sun) * shadowTexel, 1)).xyz;
    float beyond = smoothstep(0.92, 1.0, max(abs(seen.x), abs(seen.y)));
    return max(texture(shadows, seen * 0.5 + 0.5), beyond);
}

// The patterns are projected along each axis that the surface faces, and blended so that no seam
// shows.
vec4 patternsAt(vec3 normal, float side)
{
    vec3 weights = max(abs(normal) - 0.4, 0.0);
    weights *= weights;
    weights /= weights.x + weights.y + weights.z;
    vec3 at = place / side;
    return texture(patterns, at.xz) * weights.y + texture(patterns, at.zy) * weights.x
         + texture(patterns, at.xy) * weights.z;
}

void main()
{
    if (isGhost && mod(gl_FragCoord.x + gl_FragCoord.y, 2.0) < 0.5)
        discard;
    vec3 normal = normalize(facing);

    vec2 fine = patternsAt(normal, fineSide).rg;
    float mottle = patternsAt(normal, coarseSide).b;
    float bands = texture(patterns, vec2(place.x + place.z, 3.0 * place.y) / coarseSide).a;
    float pattern = 1.6 * dot(vec4(fine, mottle, bands) - 0.5, shares);
    vec3 paint = mix(dark.rgb, light.rgb, clamp(0.5 + pattern, -0.3, 1.3));

    float sunlight = sunlightAt(normal) * smoothstep(0.0, 0.1, dot(normal, sun));
    vec3 toEye = normalize(eye - place);
    vec3 sky = vec3(0.94, 0.99, 1.1) * (0.37 + 0.1 * normal.y + 0.14 * max(dot(normal, toEye), 0.0));
    vec3 direct = vec3(1.04, 1.0, 0.92) * 0.7 * max(dot(normal, sun), 0.0) * sunlight;
    float shine = 0.7 * dark.a * pow(max(dot(normal, normalize(sun + toEye)), 0.0), 24.0);
    float sparkle = light.a * smoothstep(0.76, 0.86, fine.r) * 0.35;
    colour = vec4(paint * (sky + direct) + (shine + sparkle) * sunlight, 1);
}
