layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colourAndWater;
layout(location = 3) in vec4 colourAndFire;

uniform mat4 placement;
uniform mat4 toClip;
uniform mat4 toEye;
uniform float ballScale;
uniform float widestBall;

out vec3 paint;
out vec3 facing;
out vec2 waterAndFire;

void main()
{
    paint = colourAndWater.rgb;
    facing = mat3(toEye) * normal;
    waterAndFire = vec2(colourAndWater.a, colourAndFire.a);
    gl_Position = toClip * placement * vec4(position, 1);
    gl_PointSize = clamp(ballScale / gl_Position.w, 1.5, widestBall);
}
