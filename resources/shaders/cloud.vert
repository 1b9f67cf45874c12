layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 4) in vec4 looks;

uniform mat4 placement;
uniform mat4 toClip;
uniform mat4 toEye;
uniform float ballScale;
uniform float widestBall;

out vec3 paint;
out vec3 facing;
out vec4 shares;

void main()
{
    paint = colour.rgb;
    facing = mat3(toEye) * normalize(mat3(placement) * normal);
    shares = looks;
    gl_Position = toClip * placement * vec4(position, 1);
    gl_PointSize = clamp(ballScale / gl_Position.w, 1.5, widestBall);
}
