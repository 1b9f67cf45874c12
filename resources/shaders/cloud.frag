// These looks must match core/clouds/formats/picture/cloud_shader.h, which draws without OpenGL.
// Directions are in eye space.

uniform vec3 sun;
uniform float ballScale;
uniform int height;
uniform sampler2D glow;
uniform vec3 glowGrid; // its first point and its spacing, in pixels

in vec3 paint;
in vec3 facing;
in vec4 shares; // of water, fire, the unlit look and clearness

// The nearness is negative where there is to be no outline.
out vec4 colourAndNearness;

float thresholdAt(ivec2 pixel)
{
    int mixed = pixel.x ^ pixel.y;
    int rank = (mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1;
    return (float(rank) + 0.5) / 16.0;
}

float glowAt(vec2 pixel)
{
    vec2 point = (pixel - glowGrid.xy) / glowGrid.z + 0.5;
    return textureLod(glow, point / vec2(textureSize(glow, 0)), 0.0).r;
}

vec3 fire(float heat)
{
    if (heat < 0.05)
        return paint * mix(vec3(0.6), vec3(0.85), paint);
    float layers = heat < 0.17 ? 1.0 : (heat < 0.38 ? 2.4 : (heat < 0.68 ? 5.5 : 14.0));
    vec3 light = max(paint, 0.08 * max(paint.r, max(paint.g, paint.b)));
    return 1.0 - pow(max(1.0 - light, 1e-6), vec3(layers));
}

vec3 cel(vec3 normal)
{
    float light = dot(normal, sun);
    return paint * (light > 0.25 ? (light > 0.72 ? 1.08 : 0.92) : (light > -0.2 ? 0.72 : 0.55));
}

vec3 water(vec3 normal)
{
    if (dot(normal, normalize(sun + vec3(0, 0, 1))) > 0.985)
        return mix(cel(normal), vec3(1), 0.85);
    return normal.z < 0.33 ? mix(cel(normal), vec3(190, 230, 255) / 255.0, 0.4) : cel(normal);
}

void main()
{
    vec2 pixel = vec2(gl_FragCoord.x, float(height) - gl_FragCoord.y);
    if (shares.w > thresholdAt(ivec2(pixel)))
        discard;
    vec3 normal = normalize(facing);
    if (ballScale > 0.0) {
        vec2 offset = (2.0 * gl_PointCoord - 1.0) * vec2(1, -1);
        if (dot(offset, offset) > 1.0)
            discard;
        normal = vec3(offset, sqrt(1.0 - dot(offset, offset)));
    }
    float heat = shares.y > 0.02 ? glowAt(pixel) : 0.0;
    float burning = shares.y + 1.5 * heat;
    bool isLit = burning + shares.z <= 0.6;
    vec3 colour = paint;
    if (isLit)
        colour = shares.x > 0.5 ? water(normal) : cel(normal);
    else if (burning > shares.z)
        colour = fire(heat);
    bool takesOutline = isLit && shares.w < 1.0 / 32.0;
    colourAndNearness = vec4(min(colour, 1.0), takesOutline ? gl_FragCoord.w : -gl_FragCoord.w);
}
