layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 darkAndGloss;
layout(location = 3) in vec4 lightAndSparkle;
layout(location = 4) in vec4 patternShares;

uniform mat4 placement;
uniform mat4 toClip;
uniform float dotScale;
uniform float widestDot;

out vec3 place;
out vec3 facing;
out vec4 dark;
out vec4 light;
out vec4 shares;

void main()
{
    place = (placement * vec4(position, 1)).xyz;
    facing = mat3(placement) * normal;
    dark = darkAndGloss;
    light = lightAndSparkle;
    shares = patternShares;
    gl_Position = toClip * vec4(place, 1);
    gl_PointSize = clamp(dotScale / gl_Position.w, 1.0, widestDot);
}
