// Applies a Gaussian blur over 13 texels along one axis. Each tap lies between two texels and reads
// both.

uniform sampler2D source;
uniform vec2 direction;

out vec4 result;

void main()
{
    const float offsets[3] = float[](1.46, 3.40, 5.35);
    const float weights[3] = float[](0.233, 0.139, 0.057);
    vec2 texel = 1.0 / textureSize(source, 0);
    vec2 here = gl_FragCoord.xy * texel;
    result = 0.142 * texture(source, here);
    for (int tap = 0; tap < 3; ++tap) {
        vec2 away = direction * texel * offsets[tap];
        result += weights[tap] * (texture(source, here - away) + texture(source, here + away));
    }
}
