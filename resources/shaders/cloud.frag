// These three looks must match core/clouds/formats/picture/pictures.cpp, which draws without
// OpenGL. Directions are in eye space.

uniform vec3 sun;
uniform float ballScale;

in vec3 paint;
in vec3 facing;
in vec2 waterAndFire;

out vec4 colourAndNearness;

// Fire gives off light rather than being lit, and is hottest where it is thickest.
vec3 fire(vec3 normal)
{
    if (normal.z > 0.9)
        return mix(paint, vec3(255, 245, 180) / 255.0, 0.85);
    if (normal.z > 0.68)
        return mix(paint, vec3(255, 205, 40) / 255.0, 0.6);
    return normal.z > 0.38 ? paint : paint * 0.72;
}

vec3 cel(vec3 normal)
{
    float light = dot(normal, sun);
    return paint * (light > 0.25 ? (light > 0.72 ? 1.08 : 0.92) : (light > -0.2 ? 0.72 : 0.55));
}

// Water adds a glint of the sun, and reflects the sky at grazing angles.
vec3 water(vec3 normal)
{
    if (dot(normal, normalize(sun + vec3(0, 0, 1))) > 0.985)
        return mix(cel(normal), vec3(1), 0.85);
    return normal.z < 0.33 ? mix(cel(normal), vec3(190, 230, 255) / 255.0, 0.4) : cel(normal);
}

void main()
{
    vec3 normal = normalize(facing);
    if (ballScale > 0.0) {
        vec2 offset = (2.0 * gl_PointCoord - 1.0) * vec2(1, -1);
        if (dot(offset, offset) > 1.0)
            discard;
        normal = vec3(offset, sqrt(1.0 - dot(offset, offset)));
    }
    vec3 colour = waterAndFire.y > 0.5 ? fire(normal) : (waterAndFire.x > 0.5 ? water(normal) : cel(normal));
    colourAndNearness = vec4(min(colour, 1.0), gl_FragCoord.w);
}
