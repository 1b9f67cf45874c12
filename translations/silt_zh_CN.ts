<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Examples</name>
    <message>
        <source>Infection</source>
        <translation>传染</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>油与水</translation>
    </message>
    <message>
        <source>Rock arch</source>
        <translation>石拱</translation>
    </message>
    <message>
        <source>Hopper</source>
        <translation>料斗</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>辙痕</translation>
    </message>
    <message>
        <source>Logic circuit</source>
        <translation>逻辑电路</translation>
    </message>
    <message>
        <source>Cut a wire with the eraser, and mend it with copper.</source>
        <translation>用橡皮擦切断导线，再用铜接上。</translation>
    </message>
    <message>
        <source>Hourglasses</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>See in the plots which of the three keeps an even pace.</source>
        <translation>从图表中看看三者哪个流速均匀。</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>Sand, mud and snow</source>
        <translation>沙、泥与雪</translation>
    </message>
    <message>
        <source>Compare what the same steps do to three grounds.</source>
        <translation>比较同样的脚步在三种地面上留下的痕迹。</translation>
    </message>
    <message>
        <source>Steam boiler</source>
        <translation>蒸汽锅炉</translation>
    </message>
    <message>
        <source>Erase a hole in the pipe, and see where the steam goes.</source>
        <translation>在管道上擦出一个洞，看看蒸汽往哪里跑。</translation>
    </message>
    <message>
        <source>U-tube and fountain</source>
        <translation>U 形管与喷泉</translation>
    </message>
    <message>
        <source>Pour water into one arm, and press F8 for the pressure.</source>
        <translation>往一侧管中倒水，再按 F8 查看压力。</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>溃坝</translation>
    </message>
    <message>
        <source>Press F6 to see the particles under the surface.</source>
        <translation>按 F6 查看表面之下的粒子。</translation>
    </message>
    <message>
        <source>Spade and bucket</source>
        <translation>铁锹与桶</translation>
    </message>
    <message>
        <source>Watch the sand slide back into the hole that the spade leaves.</source>
        <translation>看沙子如何滑回铁锹挖出的坑里。</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Pause, and drag the timeline back to the first blast.</source>
        <translation>暂停，再把时间轴拖回第一次爆炸。</translation>
    </message>
    <message>
        <source>Forest fire</source>
        <translation>森林火灾</translation>
    </message>
    <message>
        <source>Fire and water</source>
        <translation>火与水</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>脚印</translation>
    </message>
    <message>
        <source>Drag with the right button to look into the prints.</source>
        <translation>按住右键拖动，看看脚印里面。</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>Press F6 to see the heat, and F5 to come back.</source>
        <translation>按 F6 查看温度，按 F5 返回。</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>泉眼</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), shorten the life of Ill, and see its curve flatten.</source>
        <translation>在“材料”面板 (Ctrl+E) 中缩短患病时间，看曲线变平。</translation>
    </message>
    <message>
        <source>In the Material dock (Ctrl+E), give Oil more mass than Water.</source>
        <translation>在“材料”面板 (Ctrl+E) 中，让油的质量大于水。</translation>
    </message>
    <message>
        <source>Press P to pour sand on the arch, or T to tunnel through a leg.</source>
        <translation>按 P 往石拱上倒沙，或按 T 在拱脚挖隧道。</translation>
    </message>
    <message>
        <source>Pin the curves, widen the Plug in the Inspector, and play it again.</source>
        <translation>固定曲线，在检查器中加宽 Plug，再播放一次。</translation>
    </message>
    <message>
        <source>Press I, and weaken the pull on Dust from Sun.</source>
        <translation>按 I，减弱太阳对尘埃的引力。</translation>
    </message>
    <message>
        <source>Press V, and drag the ball to shift its track.</source>
        <translation>按 V，拖动球以改变它的轨迹。</translation>
    </message>
    <message>
        <source>Pause when the water hits, and drag with the right button to look around.</source>
        <translation>水浇到火时暂停，按住右键拖动四处查看。</translation>
    </message>
    <message>
        <source>Steam cannon</source>
        <translation>蒸汽炮</translation>
    </message>
    <message>
        <source>Diving bell</source>
        <translation>潜水钟</translation>
    </message>
    <message>
        <source>The deeper air is squeezed more. Erase a hole, and let it out.</source>
        <translation>越深的空气被压得越紧。擦出一个洞，把它放出来。</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>虹吸管</translation>
    </message>
    <message>
        <source>Erase a hole in the top of the bend, and the flow stops.</source>
        <translation>在弯管顶部擦出一个洞，水流就会停止。</translation>
    </message>
    <message>
        <source>Wave tank</source>
        <translation>造波水槽</translation>
    </message>
    <message>
        <source>Cart on hills</source>
        <translation>山坡小车</translation>
    </message>
    <message>
        <source>Speed up both motors in the Inspector, and see how much sand arrives.</source>
        <translation>在检查器中调快两个电机，看看能运到多少沙子。</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>投石机</translation>
    </message>
    <message>
        <source>Rope bridge</source>
        <translation>索桥</translation>
    </message>
    <message>
        <source>Pour water on the planks before the fire eats through one.</source>
        <translation>在火烧断木板之前往上面浇水。</translation>
    </message>
    <message>
        <source>Boat in waves</source>
        <translation>浪中小船</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>水车</translation>
    </message>
    <message>
        <source>Paint metal onto the load, and find what the wheel can lift.</source>
        <translation>往重物上画金属，看看水车能提起多少。</translation>
    </message>
    <message>
        <source>Lava cave</source>
        <translation>熔岩洞穴</translation>
    </message>
    <message>
        <source>Draw a wall by the torch to cast a shadow, and press F12 to turn the light off.</source>
        <translation>在火把旁画一堵墙来投下阴影，按 F12 可关闭光照。</translation>
    </message>
    <message>
        <source>Fair shares</source>
        <translation>公平分配</translation>
    </message>
    <message>
        <source>Split one stream of sand among three bins.</source>
        <translation>把一股沙流分到三个箱子里。</translation>
    </message>
    <message>
        <source>Burning bridge</source>
        <translation>燃烧的桥</translation>
    </message>
    <message>
        <source>Find fire, and burn the timber that holds up the bridge.</source>
        <translation>找到火，烧掉撑着桥的木料。</translation>
    </message>
    <message>
        <source>Firebreak</source>
        <translation>防火带</translation>
    </message>
    <message>
        <source>Keep the fire from the chapel with a little water, sand and erasing.</source>
        <translation>用少量的水、沙和擦除，不让火烧到小教堂。</translation>
    </message>
    <message>
        <source>Steam lift</source>
        <translation>蒸汽升降机</translation>
    </message>
    <message>
        <source>Fill the boiler, light it, shut the hatch, and ride the piston.</source>
        <translation>给锅炉加水、点火、关上舱盖，然后乘活塞上升。</translation>
    </message>
    <message>
        <source>Save the village</source>
        <translation>拯救村庄</translation>
    </message>
    <message>
        <source>Lava crossing</source>
        <translation>穿越熔岩</translation>
    </message>
    <message>
        <source>Ice, a water tower and a hose: turn four lakes of lava into a path.</source>
        <translation>冰、水塔和水管：把四个熔岩湖变成一条路。</translation>
    </message>
    <message>
        <source>The flooded mine</source>
        <translation>水淹矿井</translation>
    </message>
    <message>
        <source>Your first level: run, jump, climb, and let the water lift you.</source>
        <translation>你的第一关：奔跑、跳跃、攀爬，再让水把你托起。</translation>
    </message>
    <message>
        <source>Under the lake</source>
        <translation>湖底</translation>
    </message>
    <message>
        <source>Ride a diving bell further than one breath lasts.</source>
        <translation>乘坐潜水钟，前往一口气到不了的地方。</translation>
    </message>
    <message>
        <source>Hold back the lava with a few bricks and a little digging.</source>
        <translation>用几块砖，再稍加挖掘，挡住熔岩。</translation>
    </message>
    <message>
        <source>Five levels as a project</source>
        <translation>五个关卡组成的项目</translation>
    </message>
    <message>
        <source>Get your own copy of a game whose levels share their prefabs.</source>
        <translation>获取一个游戏的副本，其关卡共用预制件。</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Flowers seed themselves while it rains. Try a roof.</source>
        <translation>只要下雨，花就会自行播种。试试加个屋顶。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Relays count the pulses of a clock in binary.</source>
        <translation>继电器以二进制计数时钟脉冲。</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>蒸馏器</translation>
    </message>
    <message>
        <source>Alcohol boils first. Stop the heat before the water follows.</source>
        <translation>酒精先沸腾。在水跟上之前停止加热。</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>反应堆</translation>
    </message>
    <message>
        <source>Laser and prisms</source>
        <translation>激光与棱镜</translation>
    </message>
    <message>
        <source>Draw a mirror or some glass into a beam.</source>
        <translation>在光束中画一面镜子或一块玻璃。</translation>
    </message>
    <message>
        <source>Rain-cut hillside</source>
        <translation>雨蚀山坡</translation>
    </message>
    <message>
        <source>Press N, and hold the rain over one spur.</source>
        <translation>按 N，在一条山脊上持续降雨。</translation>
    </message>
    <message>
        <source>Dunes under wind</source>
        <translation>风中沙丘</translation>
    </message>
    <message>
        <source>Turn the wind in the Scene panel while it plays.</source>
        <translation>播放时在场景面板中改变风向。</translation>
    </message>
    <message>
        <source>Boot tread</source>
        <translation>靴印</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>水花</translation>
    </message>
    <message>
        <source>Magic swirl</source>
        <translation>魔法漩涡</translation>
    </message>
    <message>
        <source>Press Shift+F7, and turn the sprite&apos;s camera.</source>
        <translation>按 Shift+F7，转动精灵的相机。</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>A loop in eight colours. Export it as a sprite sheet from the File menu.</source>
        <translation>八色循环动画。可从文件菜单导出为精灵表。</translation>
    </message>
    <message>
        <source>Stop, change the upper limit of the Pivot in the Inspector, and play again.</source>
        <translation>停止，在检查器中修改“Pivot”的上限，再次播放。</translation>
    </message>
    <message>
        <source>The hull is of metal. Erase a hole in it, and the piece that breaks off sinks.</source>
        <translation>船身是金属的。擦出一个洞，断开的那一块就会沉。</translation>
    </message>
    <message>
        <source>Stop, draw a breakwater up from the seabed, and play again.</source>
        <translation>停止，从海底向上画一道防波堤，再次播放。</translation>
    </message>
    <message>
        <source>Cut the wire to the control rods, and the water boils away.</source>
        <translation>剪断通往控制棒的导线，水就会烧干。</translation>
    </message>
    <message>
        <source>Press E and erase a very wide firebreak, or turn the wind in the Scene dock.</source>
        <translation>按 E 擦出一条很宽的防火带，或在“场景”面板中改变风向。</translation>
    </message>
    <message>
        <source>Choose Lava, and hold the brush above the pool.</source>
        <translation>选择熔岩，把画笔按在水池上方。</translation>
    </message>
    <message>
        <source>See the force of each step in the plots. Export the surface, and choose the run and a normal map.</source>
        <translation>在图表中查看每一步的力。导出表面，并选择运行结果和法线贴图。</translation>
    </message>
    <message>
        <source>Stop, choose Crown in the Inspector, give it more outward speed, and play again.</source>
        <translation>停止，在检查器中选择 Crown，加大它的向外速度，然后再次播放。</translation>
    </message>
    <message>
        <source>Stop, double-click the stops of the fire&apos;s Colours in the Material dock (Ctrl+E), and play again.</source>
        <translation>停止，在材料面板（Ctrl+E）中双击火焰颜色渐变的节点，然后再次播放。</translation>
    </message>
    <message>
        <source>Stop, widen the clay plug with a filled rectangle, and the cannon fires later.</source>
        <translation>停止，用实心矩形加宽黏土塞，炮就会晚些发射。</translation>
    </message>
</context>
<context>
    <name>Materials</name>
    <message>
        <source>Stand-ins</source>
        <translation>替代材料</translation>
    </message>
    <message>
        <source>Has the state and the colour of another program&apos;s material, and nothing more.</source>
        <translation>仅具有其他程序中某种材料的物态和颜色。</translation>
    </message>
    <message>
        <source>Unkeyed</source>
        <translation>未对照</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A pixel whose colour the key lacks. It stays put and keeps that colour.</source>
        <translation>颜色不在对照表中的像素。它固定不动，并保持原色。</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>碎屑</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>固体</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>砌体</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>免疫</translation>
    </message>
    <message>
        <source>Ill</source>
        <translation>患病</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Ash</source>
        <translation>灰烬</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>尘埃</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源头</translation>
    </message>
    <message>
        <source>Burns without end.</source>
        <translation>永远燃烧。</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>火山口</translation>
    </message>
    <message>
        <source>Spits lava and smoke.</source>
        <translation>喷出熔岩和烟。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>泉眼</translation>
    </message>
    <message>
        <source>Gives water without end.</source>
        <translation>源源不断地涌出水。</translation>
    </message>
    <message>
        <source>Cold plate</source>
        <translation>冷板</translation>
    </message>
    <message>
        <source>Electrics</source>
        <translation>电气</translation>
    </message>
    <message>
        <source>Keeps the condenser cold.</source>
        <translation>让冷凝器保持低温。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>给水口</translation>
    </message>
    <message>
        <source>Keeps the boiler topped up.</source>
        <translation>不断为锅炉补水。</translation>
    </message>
    <message>
        <source>Burner</source>
        <translation>燃烧器</translation>
    </message>
    <message>
        <source>Spits lava and smoke, and swallows what falls back on it.</source>
        <translation>喷出熔岩和烟，并吞掉落回来的东西。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排放口</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机械</translation>
    </message>
    <message>
        <source>Removes every powder, liquid and gas that touches it.</source>
        <translation>清除接触到它的所有粉末、液体和气体。</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>克隆器</translation>
    </message>
    <message>
        <source>Repeats the first powder, liquid or gas that touches it.</source>
        <translation>不断复制最先接触到它的粉末、液体或气体。</translation>
    </message>
    <message>
        <source>Fan, up</source>
        <translation>风扇（向上）</translation>
    </message>
    <message>
        <source>Blows air upward, hard enough to float snow.</source>
        <translation>向上吹风，足以把雪托起。</translation>
    </message>
    <message>
        <source>Fan, left</source>
        <translation>风扇（向左）</translation>
    </message>
    <message>
        <source>Blows air to the left.</source>
        <translation>向左吹风。</translation>
    </message>
    <message>
        <source>Fan, right</source>
        <translation>风扇（向右）</translation>
    </message>
    <message>
        <source>Blows air to the right.</source>
        <translation>向右吹风。</translation>
    </message>
    <message>
        <source>Igniter</source>
        <translation>点火器</translation>
    </message>
    <message>
        <source>Gives a flame for each spark, and lights the fuel it touches.</source>
        <translation>每来一个电火花就冒出火焰，并点燃接触到的燃料。</translation>
    </message>
    <message>
        <source>Cooler</source>
        <translation>制冷器</translation>
    </message>
    <message>
        <source>Cools down to −60 °C while sparks pass through it.</source>
        <translation>有电火花通过时，降温至 −60 °C。</translation>
    </message>
    <message>
        <source>Heater</source>
        <translation>加热器</translation>
    </message>
    <message>
        <source>Warms up to 800 °C while sparks pass through it.</source>
        <translation>有电火花通过时，升温至 800 °C。</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Shines while sparks pass through it.</source>
        <translation>有电火花通过时发光。</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>温度传感器</translation>
    </message>
    <message>
        <source>Acts as a battery while it is at 60 °C or more.</source>
        <translation>达到 60 °C 及以上时相当于电池。</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>反相器</translation>
    </message>
    <message>
        <source>Sparks to its right, unless sparks come in from its left.</source>
        <translation>向右发出电火花，除非左侧有电火花输入。</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向导体</translation>
    </message>
    <message>
        <source>Lets sparks pass from left to right only.</source>
        <translation>只允许电火花从左向右通过。</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>闭合的开关</translation>
    </message>
    <message>
        <source>Lets sparks pass sideways, until one from below opens it.</source>
        <translation>允许电火花横向通过，直到被下方来的电火花断开。</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>断开的开关</translation>
    </message>
    <message>
        <source>Stops sparks, until one from above closes it.</source>
        <translation>阻断电火花，直到被上方来的电火花闭合。</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>电火花</translation>
    </message>
    <message>
        <source>A moment of power: dab it beside a wire to send a pulse.</source>
        <translation>一瞬间的电力：点在导线旁即可发出一个脉冲。</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Sparks whatever conducts beside it, every fourth tick.</source>
        <translation>每四刻向相邻的导体发出一次电火花。</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>铜</translation>
    </message>
    <message>
        <source>The best carrier of heat, and a wire that never rusts.</source>
        <translation>导热最好，也是永不生锈的导线。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Let the wind through, and go up in flames and flying embers.</source>
        <translation>可以透风，燃烧时火焰腾起、余烬纷飞。</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>枝干</translation>
    </message>
    <message>
        <source>Living wood, which burns through sooner than timber.</source>
        <translation>活的木头，比木材更快烧穿。</translation>
    </message>
    <message>
        <source>Bud</source>
        <translation>叶芽</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>嫩梢</translation>
    </message>
    <message>
        <source>The tip of a growing tree. It climbs and forks, and ends in a bud.</source>
        <translation>树木生长的顶端。它向上生长、分叉，最后结成叶芽。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Thermite</source>
        <translation>铝热剂</translation>
    </message>
    <message>
        <source>Explosives</source>
        <translation>爆炸物</translation>
    </message>
    <message>
        <source>Burns into molten metal that is hot enough to cut through plate.</source>
        <translation>燃烧后变成熔融金属，温度高到足以熔穿金属板。</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>煤粉</translation>
    </message>
    <message>
        <source>Lies quietly, but a cloud of it goes up in a fireball.</source>
        <translation>静置时无事，扬成粉尘后却会燃成火球。</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>导火索</translation>
    </message>
    <message>
        <source>Burns along at a steady pace, even under sand or water.</source>
        <translation>匀速燃烧，在沙下或水下也不熄灭。</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>炸药</translation>
    </message>
    <message>
        <source>A solid charge that breaks even rock and concrete.</source>
        <translation>固体炸药，连岩石和混凝土也能炸碎。</translation>
    </message>
    <message>
        <source>Gunpowder</source>
        <translation>火药</translation>
    </message>
    <message>
        <source>Explodes at a touch of flame, even buried. Water spoils it.</source>
        <translation>一碰火焰就爆炸，埋起来也一样。遇水失效。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Flames</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>A glowing speck that falls, and lights what it lands on.</source>
        <translation>飘落的火星，会点燃落点处的东西。</translation>
    </message>
    <message>
        <source>Blue flame</source>
        <translation>蓝焰</translation>
    </message>
    <message>
        <source>A clean flame of 2400 °C that leaves no smoke.</source>
        <translation>2400 °C 的洁净火焰，不产生烟。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>A short-lived flame that lights whatever can burn.</source>
        <translation>短暂的火焰，会点燃一切可燃物。</translation>
    </message>
    <message>
        <source>Carbon dioxide</source>
        <translation>二氧化碳</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Pools in hollows, and smothers fire.</source>
        <translation>积聚在低洼处，能使火窒息。</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>氧气</translation>
    </message>
    <message>
        <source>Makes any flame far hotter: enough to melt metal.</source>
        <translation>让任何火焰温度大增，足以熔化金属。</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>氢气</translation>
    </message>
    <message>
        <source>The lightest gas. It burns to steam, and explodes with oxygen.</source>
        <translation>最轻的气体。燃烧生成蒸汽，与氧气混合会爆炸。</translation>
    </message>
    <message>
        <source>Methane</source>
        <translation>甲烷</translation>
    </message>
    <message>
        <source>Gathers under ceilings, and goes up in a burst.</source>
        <translation>积聚在顶棚下，遇火爆燃。</translation>
    </message>
    <message>
        <source>Steam</source>
        <translation>蒸汽</translation>
    </message>
    <message>
        <source>Rises quickly, and condenses into water as it cools.</source>
        <translation>快速上升，冷却后凝结成水。</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟</translation>
    </message>
    <message>
        <source>Drifts with the air and thins away.</source>
        <translation>随空气飘动，逐渐消散。</translation>
    </message>
    <message>
        <source>Molten glass</source>
        <translation>熔融玻璃</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Sags very slowly, and cools into glass.</source>
        <translation>流淌极慢，冷却后成为玻璃。</translation>
    </message>
    <message>
        <source>Molten metal</source>
        <translation>熔融金属</translation>
    </message>
    <message>
        <source>Runs like water at 1900 °C, and sets in the shape of its mould.</source>
        <translation>在 1900 °C 下像水一样流动，并按模具的形状凝固。</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>熔岩</translation>
    </message>
    <message>
        <source>Creeps along at 1200 °C, sets things alight and cools into stone.</source>
        <translation>以 1200 °C 的高温缓缓流动，引燃物体，冷却后成为石块。</translation>
    </message>
    <message>
        <source>Molten wax</source>
        <translation>蜡液</translation>
    </message>
    <message>
        <source>Burns like a candle, or sets when it cools.</source>
        <translation>像蜡烛一样燃烧，冷却则凝固。</translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation>液氮</translation>
    </message>
    <message>
        <source>Freezes what it touches, and boils away to nothing.</source>
        <translation>冻结接触到的东西，沸腾后不留痕迹。</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水银</translation>
    </message>
    <message>
        <source>The heaviest liquid, and a wire that flows.</source>
        <translation>最重的液体，也是会流动的导线。</translation>
    </message>
    <message>
        <source>Slurry</source>
        <translation>水泥浆</translation>
    </message>
    <message>
        <source>Wet cement. It fills a mould, and sets in about ten seconds.</source>
        <translation>湿水泥。能填满模具，约十秒后凝固。</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥</translation>
    </message>
    <message>
        <source>Oozes downhill, wets dry soil, and dries when heated.</source>
        <translation>缓缓流向低处，能浸湿干土，受热会变干。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Acid</source>
        <translation>酸</translation>
    </message>
    <message>
        <source>Eats through most things, and is used up. Glass and wax hold it.</source>
        <translation>能蚀穿大多数东西，自身也随之消耗。可用玻璃和蜡盛放。</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>酒精</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>油</translation>
    </message>
    <message>
        <source>Floats on water, and keeps flowing as it burns.</source>
        <translation>浮在水上，燃烧时仍会流动。</translation>
    </message>
    <message>
        <source>Brine</source>
        <translation>盐水</translation>
    </message>
    <message>
        <source>Salt water: sinks under fresh, carries sparks and rusts metal.</source>
        <translation>含盐的水：沉在淡水之下，能导电，会使金属生锈。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Finds its level, puts out fires, freezes and boils.</source>
        <translation>会自行流平，能灭火，也会结冰和沸腾。</translation>
    </message>
    <message>
        <source>Sodium</source>
        <translation>钠</translation>
    </message>
    <message>
        <source>Powders</source>
        <translation>粉末</translation>
    </message>
    <message>
        <source>A soft metal that explodes in water, giving off hydrogen.</source>
        <translation>一种软金属，遇水爆炸并放出氢气。</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>锯末</translation>
    </message>
    <message>
        <source>Blows about, and burns in a moment.</source>
        <translation>随风飘散，转眼就能烧光。</translation>
    </message>
    <message>
        <source>Cement</source>
        <translation>水泥</translation>
    </message>
    <message>
        <source>Mixes with water into a slurry that sets as concrete.</source>
        <translation>与水混合成水泥浆，凝固后成为混凝土。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>铁锈</translation>
    </message>
    <message>
        <source>What brine leaves of metal. It carries no sparks; hot coal turns it back.</source>
        <translation>金属被盐水腐蚀的产物。不导电，炽热的煤能将它还原。</translation>
    </message>
    <message>
        <source>So light that the least breeze carries it off.</source>
        <translation>非常轻，一丝微风就能吹走。</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>黏土</translation>
    </message>
    <message>
        <source>Sticks together in sheer walls, and bakes into brick.</source>
        <translation>能黏结成峭壁，烧制后成为砖。</translation>
    </message>
    <message>
        <source>Wet soil</source>
        <translation>湿土</translation>
    </message>
    <message>
        <source>Holds a steep bank and wakes seeds. More water makes it mud.</source>
        <translation>能堆成陡坡，并使种子萌发。再加水就变成泥。</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Soaks up water, and then lets seeds sprout.</source>
        <translation>能吸水，吸水后可让种子发芽。</translation>
    </message>
    <message>
        <source>Salt</source>
        <translation>盐</translation>
    </message>
    <message>
        <source>Dissolves into brine, and thaws ice and snow.</source>
        <translation>溶解成盐水，能融化冰雪。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Clings in steep drifts, blows about and soon thaws.</source>
        <translation>能积成陡峭的雪堆，随风飘散，很快融化。</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>碎玻璃</translation>
    </message>
    <message>
        <source>Broken glass. It slides flat, and melts sooner than sand.</source>
        <translation>玻璃的碎片。容易滑落摊平，比沙更易熔化。</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>瓦砾</translation>
    </message>
    <message>
        <source>Broken brick, which locks into very steep heaps.</source>
        <translation>破碎的砖块，能相互咬合，堆得很陡。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石块</translation>
    </message>
    <message>
        <source>Heavy lumps that pile steeply. Lava turns into it.</source>
        <translation>沉重的块体，能堆得很陡。熔岩冷却后就变成它。</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙</translation>
    </message>
    <message>
        <source>Piles up in gentle slopes. Melts into glass at 1700 °C.</source>
        <translation>堆成缓坡。在 1700 °C 时熔成玻璃。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>滤网</translation>
    </message>
    <message>
        <source>Holds back everything but moving air.</source>
        <translation>挡住一切，只让气流通过。</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Stops sparks and most heat, but burns with thick smoke.</source>
        <translation>能阻断电火花和大部分热量，但燃烧时会冒浓烟。</translation>
    </message>
    <message>
        <source>Coal</source>
        <translation>煤</translation>
    </message>
    <message>
        <source>Hard to light, but then burns hot for a long time and leaves ash.</source>
        <translation>难以点燃，但点着后能长时间高温燃烧，并留下灰烬。</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>蜡</translation>
    </message>
    <message>
        <source>Melts at 60 °C, runs a little and sets again.</source>
        <translation>在 60 °C 时熔化，稍稍流动后又会凝固。</translation>
    </message>
    <message>
        <source>Dry ice</source>
        <translation>干冰</translation>
    </message>
    <message>
        <source>Turns straight into carbon dioxide, and freezes water on the way.</source>
        <translation>直接升华为二氧化碳，同时使水结冰。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Starts at −20 °C, chills what it touches and thaws slowly.</source>
        <translation>初始温度为 −20 °C，能冷却接触到的东西，融化缓慢。</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Holds acid, and shatters at the slightest blast.</source>
        <translation>能盛放酸，但稍遇爆炸就会碎裂。</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>Carries heat and sparks. Melts at 1538 °C, and rusts in brine.</source>
        <translation>能导热导电。在 1538 °C 时熔化，在盐水中会生锈。</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>What cement sets into. It takes a strong blast to break.</source>
        <translation>水泥凝固的产物。强烈的爆炸才能将它炸碎。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>Stands up to fire, but not to a blast.</source>
        <translation>耐火，但经不住爆炸。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Bedrock. A strong blast makes rubble of it, and great heat lava.</source>
        <translation>基岩。强烈的爆炸能把它炸成瓦砾，极高的温度能把它熔成熔岩。</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Floats, and burns slowly from its surface.</source>
        <translation>能浮在水上，从表面开始缓慢燃烧。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Stays where it is put, and lets through no heat, air or blast.</source>
        <translation>放在哪里就留在哪里，热量、空气和爆炸都无法穿透。</translation>
    </message>
    <message>
        <source>Never moves, so it can roof a tunnel or span an arch.</source>
        <translation>永不移动，可用作隧道顶或石拱。</translation>
    </message>
    <message>
        <source>Packs down whole, and leaves sheer prints without a rim.</source>
        <translation>能被完全压实，留下的印痕四壁陡直，边缘不隆起。</translation>
    </message>
    <message>
        <source>Sticky. It rises in a steep lip around whatever treads in it.</source>
        <translation>有黏性。踩进去时，四周会隆起陡峭的泥边。</translation>
    </message>
    <message>
        <source>Crumbly earth, which packs down underfoot.</source>
        <translation>松散的泥土，踩上去会被压实。</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>砾石</translation>
    </message>
    <message>
        <source>Coarse stones that lock together, and hardly pack down.</source>
        <translation>相互咬合的粗石子，几乎压不实。</translation>
    </message>
    <message>
        <source>Wet sand</source>
        <translation>湿沙</translation>
    </message>
    <message>
        <source>Holds a steeper slope than dry sand, and a crisper print.</source>
        <translation>比干沙堆得更陡，印痕也更清晰。</translation>
    </message>
    <message>
        <source>Dry and fine. It runs off into low cones.</source>
        <translation>又干又细，会滑落成低矮的锥形沙堆。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>What masonry breaks into.</source>
        <translation>砖石碎裂后的产物。</translation>
    </message>
    <message>
        <source>Cracks in a fall.</source>
        <translation>坠落时会开裂。</translation>
    </message>
    <message>
        <source>Sailcloth</source>
        <translation>帆布</translation>
    </message>
    <message>
        <source>Light, and quick to burn.</source>
        <translation>很轻，烧得很快。</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>玄武岩</translation>
    </message>
    <message>
        <source>Fresh crust, which thickens for a moment.</source>
        <translation>新结的硬壳，会在片刻间变厚。</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>板岩</translation>
    </message>
    <message>
        <source>Dry pine</source>
        <translation>干松木</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂料</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>土地</translation>
    </message>
    <message>
        <source>Turf</source>
        <translation>草皮</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄铜</translation>
    </message>
    <message>
        <source>Iron</source>
        <translation>铁</translation>
    </message>
    <message>
        <source>Flagstone</source>
        <translation>石板</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>峭壁</translation>
    </message>
    <message>
        <source>Lava crust</source>
        <translation>熔岩壳</translation>
    </message>
    <message>
        <source>Quenched lava, which stays where it forms and is cool enough to walk on.</source>
        <translation>淬冷的熔岩，留在形成之处，凉到可以行走。</translation>
    </message>
    <message>
        <source>Lasting lava</source>
        <translation>恒久熔岩</translation>
    </message>
    <message>
        <source>Never cools by itself. Water, brine, ice and snow give it a crust to walk on.</source>
        <translation>不会自行冷却。水、盐水、冰和雪会使它结成可行走的硬壳。</translation>
    </message>
    <message>
        <source>Follows the element of this name in The Powder Toy.</source>
        <translation>仿照 The Powder Toy 中的同名元素。</translation>
    </message>
    <message>
        <source>Core sensor</source>
        <translation>堆芯传感器</translation>
    </message>
    <message>
        <source>Rod drive</source>
        <translation>控制棒驱动器</translation>
    </message>
    <message>
        <source>Hotplate</source>
        <translation>加热板</translation>
    </message>
    <message>
        <source>Rubber balls</source>
        <translation>橡胶球</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建材</translation>
    </message>
    <message>
        <source>Bounce off whatever they fall on.</source>
        <translation>落到任何东西上都会弹起。</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>蹦床</translation>
    </message>
    <message>
        <source>Throws falling grains and drops back up.</source>
        <translation>把落下的颗粒和液滴弹回去。</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>胶</translation>
    </message>
    <message>
        <source>Holds every grain that touches it.</source>
        <translation>粘住每一粒碰到它的颗粒。</translation>
    </message>
    <message>
        <source>Wet sponge</source>
        <translation>湿海绵</translation>
    </message>
    <message>
        <source>Does not burn, and gives its water back as steam.</source>
        <translation>不会燃烧，所含的水会变成蒸汽放出。</translation>
    </message>
    <message>
        <source>Sponge</source>
        <translation>海绵</translation>
    </message>
    <message>
        <source>Soaks up water, and passes it on inward.</source>
        <translation>吸水并向内传递。</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>沥青</translation>
    </message>
    <message>
        <source>Grips well, and softens into tar at 150 °C.</source>
        <translation>摩擦力大，150 °C 时软化成焦油。</translation>
    </message>
    <message>
        <source>Molten plastic</source>
        <translation>熔融塑料</translation>
    </message>
    <message>
        <source>Sags into a mould, or burns with black smoke.</source>
        <translation>会淌入模具，或冒着黑烟燃烧。</translation>
    </message>
    <message>
        <source>Plastic</source>
        <translation>塑料</translation>
    </message>
    <message>
        <source>Floats, holds acid, and melts at 130 °C.</source>
        <translation>能漂浮、耐酸，130 °C 时熔化。</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>隔热材料</translation>
    </message>
    <message>
        <source>Light, and lets no heat through, but a flame destroys it.</source>
        <translation>很轻且不传热，但遇火即毁。</translation>
    </message>
    <message>
        <source>Ceramic</source>
        <translation>陶瓷</translation>
    </message>
    <message>
        <source>Holds acid and molten steel, but cracks in a blast.</source>
        <translation>能盛酸和钢水，但会被爆炸震裂。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Chemicals</source>
        <translation>化学品</translation>
    </message>
    <message>
        <source>Hangs low, and settles as water or, in frost, as snow.</source>
        <translation>低低地悬浮，落下成水，严寒时成雪。</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>氖气</translation>
    </message>
    <message>
        <source>A gas that carries sparks, and glows red with them.</source>
        <translation>能传导火花并随之发红光的气体。</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>氦气</translation>
    </message>
    <message>
        <source>Rises as fast as hydrogen, but does not burn.</source>
        <translation>上升得和氢气一样快，但不燃烧。</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>泡沫</translation>
    </message>
    <message>
        <source>Floats on any fuel and smothers it, until it collapses.</source>
        <translation>浮在任何燃料上将其闷熄，直到自行消散。</translation>
    </message>
    <message>
        <source>Soap</source>
        <translation>肥皂</translation>
    </message>
    <message>
        <source>Lathers in water, and washes oil away.</source>
        <translation>遇水起泡，并能洗去油。</translation>
    </message>
    <message>
        <source>Soda water</source>
        <translation>苏打水</translation>
    </message>
    <message>
        <source>Water with carbon dioxide in it, which warmth drives out.</source>
        <translation>含二氧化碳的水，受热会放出气体。</translation>
    </message>
    <message>
        <source>Chlorine</source>
        <translation>氯气</translation>
    </message>
    <message>
        <source>A heavy poison gas that burns sodium to salt.</source>
        <translation>一种较重的毒气，能把钠烧成盐。</translation>
    </message>
    <message>
        <source>Acid fumes</source>
        <translation>酸雾</translation>
    </message>
    <message>
        <source>Wither leaves and rust metal. Water turns them into acid.</source>
        <translation>使叶子枯萎、金属生锈，遇水变成酸。</translation>
    </message>
    <message>
        <source>Baking soda</source>
        <translation>小苏打</translation>
    </message>
    <message>
        <source>Puts out fires, and gives carbon dioxide with any acid.</source>
        <translation>能灭火，遇酸放出二氧化碳。</translation>
    </message>
    <message>
        <source>Vinegar</source>
        <translation>醋</translation>
    </message>
    <message>
        <source>A mild acid that takes rust off, and foams with baking soda.</source>
        <translation>能除锈的弱酸，遇小苏打起泡。</translation>
    </message>
    <message>
        <source>Lye</source>
        <translation>碱液</translation>
    </message>
    <message>
        <source>Turns acid into brine, oil into soap, and aluminium into hydrogen.</source>
        <translation>把酸变成盐水、油变成肥皂、铝变成氢气。</translation>
    </message>
    <message>
        <source>Omelette</source>
        <translation>煎蛋</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Cooked egg, which no cooling undoes. It chars at 220 °C.</source>
        <translation>熟了的蛋，冷却也不会复原。220 °C 时烧焦。</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>蛋液</translation>
    </message>
    <message>
        <source>A liquid that sets when it is heated.</source>
        <translation>受热会凝固的液体。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Soft curds that stand steep, and that fungus spreads over.</source>
        <translation>能堆得很陡的软凝乳，真菌会在上面蔓延。</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>牛奶</translation>
    </message>
    <message>
        <source>Curdles into cheese with vinegar.</source>
        <translation>遇醋凝成奶酪。</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>爆米花</translation>
    </message>
    <message>
        <source>Twice the bulk of its corn, and so light that it floats on oil.</source>
        <translation>体积是玉米的两倍，轻得能浮在油上。</translation>
    </message>
    <message>
        <source>Corn</source>
        <translation>玉米</translation>
    </message>
    <message>
        <source>Pops at 180 °C.</source>
        <translation>180 °C 时爆开。</translation>
    </message>
    <message>
        <source>Melted butter</source>
        <translation>融化的黄油</translation>
    </message>
    <message>
        <source>Floats on water, and sets again below 28 °C.</source>
        <translation>浮在水上，低于 28 °C 时重新凝固。</translation>
    </message>
    <message>
        <source>Butter</source>
        <translation>黄油</translation>
    </message>
    <message>
        <source>Slippery, and it melts at 33 °C.</source>
        <translation>很滑，33 °C 时融化。</translation>
    </message>
    <message>
        <source>Yeast</source>
        <translation>酵母</translation>
    </message>
    <message>
        <source>Ferments sugar into alcohol and carbon dioxide, and dies at 60 °C.</source>
        <translation>把糖发酵成酒精和二氧化碳，60 °C 时死亡。</translation>
    </message>
    <message>
        <source>Bread</source>
        <translation>面包</translation>
    </message>
    <message>
        <source>Floats, and chars at 260 °C.</source>
        <translation>能漂浮，260 °C 时烧焦。</translation>
    </message>
    <message>
        <source>Dough</source>
        <translation>面团</translation>
    </message>
    <message>
        <source>Oozes, and bakes into bread at 150 °C.</source>
        <translation>缓缓流动，150 °C 时烤成面包。</translation>
    </message>
    <message>
        <source>Flour</source>
        <translation>面粉</translation>
    </message>
    <message>
        <source>Makes dough with water. A cloud of it explodes.</source>
        <translation>加水成面团。粉尘云会爆炸。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Falls, and explodes when it lands on rock, brick, wood, sand or metal.</source>
        <translation>会下落，落到岩石、砖、木、沙或金属上即爆炸。</translation>
    </message>
    <message>
        <source>Starburst</source>
        <translation>星爆</translation>
    </message>
    <message>
        <source>Scatters embers all around at once.</source>
        <translation>瞬间向四周撒出余烬。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>光珠</translation>
    </message>
    <message>
        <source>Flies for a moment, and then bursts into embers.</source>
        <translation>飞行片刻后爆成余烬。</translation>
    </message>
    <message>
        <source>Firework</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Throws stars high when it is lit.</source>
        <translation>点燃后把光珠抛向高空。</translation>
    </message>
    <message>
        <source>Flash powder</source>
        <translation>闪光粉</translation>
    </message>
    <message>
        <source>Goes up in a burst of light, and breaks nothing.</source>
        <translation>化作一道闪光，不会破坏任何东西。</translation>
    </message>
    <message>
        <source>Quick fuse</source>
        <translation>快速引线</translation>
    </message>
    <message>
        <source>A fuse that burns a cell every tick.</source>
        <translation>每刻燃烧一格的引线。</translation>
    </message>
    <message>
        <source>Detonation</source>
        <translation>爆轰</translation>
    </message>
    <message>
        <source>Explodes at once, wherever it is put.</source>
        <translation>无论放在哪里都立即爆炸。</translation>
    </message>
    <message>
        <source>Plastic explosive</source>
        <translation>塑性炸药</translation>
    </message>
    <message>
        <source>Ignores fire, and explodes at a spark.</source>
        <translation>不怕火，遇火花即爆炸。</translation>
    </message>
    <message>
        <source>Nitroglycerin</source>
        <translation>硝化甘油</translation>
    </message>
    <message>
        <source>A liquid that explodes at 60 °C. Clay tames it into dynamite.</source>
        <translation>60 °C 时爆炸的液体。黏土能把它变成炸药。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸</translation>
    </message>
    <message>
        <source>Fuels</source>
        <translation>燃料</translation>
    </message>
    <message>
        <source>Burns in a flash, and falls apart in water.</source>
        <translation>转眼烧尽，遇水则散。</translation>
    </message>
    <message>
        <source>Wick</source>
        <translation>烛芯</translation>
    </message>
    <message>
        <source>Lights easily, and lasts only while wax feeds it.</source>
        <translation>易点燃，只有蜡供给时才能持久。</translation>
    </message>
    <message>
        <source>Liquid oxygen</source>
        <translation>液氧</translation>
    </message>
    <message>
        <source>Boils into oxygen, and makes a bomb of charcoal.</source>
        <translation>沸腾成氧气，能把木炭变成炸弹。</translation>
    </message>
    <message>
        <source>Liquid propane</source>
        <translation>液态丙烷</translation>
    </message>
    <message>
        <source>Chills what it touches as it boils into propane.</source>
        <translation>沸腾成丙烷时冷却所接触的东西。</translation>
    </message>
    <message>
        <source>Propane</source>
        <translation>丙烷</translation>
    </message>
    <message>
        <source>A fuel gas that pools in hollows, and is a liquid below −42 °C.</source>
        <translation>积聚在低处的可燃气体，低于 −42 °C 时为液体。</translation>
    </message>
    <message>
        <source>Peat</source>
        <translation>泥炭</translation>
    </message>
    <message>
        <source>Smoulders on underground.</source>
        <translation>在地下也能持续阴燃。</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <translation>木炭</translation>
    </message>
    <message>
        <source>Glows for long with hardly a flame.</source>
        <translation>长时间发红，几乎没有火焰。</translation>
    </message>
    <message>
        <source>Fire gel</source>
        <translation>燃烧凝胶</translation>
    </message>
    <message>
        <source>A thick fuel that water cannot put out.</source>
        <translation>水浇不灭的黏稠燃料。</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>焦油</translation>
    </message>
    <message>
        <source>Creeps, sinks in water, and burns long with thick smoke.</source>
        <translation>缓慢蠕动，沉于水，冒浓烟久燃。</translation>
    </message>
    <message>
        <source>Diesel</source>
        <translation>柴油</translation>
    </message>
    <message>
        <source>Hard to light with a flame, but it lights itself at 210 °C.</source>
        <translation>难以用火焰点燃，但 210 °C 时自燃。</translation>
    </message>
    <message>
        <source>Petrol vapour</source>
        <translation>汽油蒸气</translation>
    </message>
    <message>
        <source>Creeps along the floor, and explodes.</source>
        <translation>贴着地面蔓延，会爆炸。</translation>
    </message>
    <message>
        <source>Petrol</source>
        <translation>汽油</translation>
    </message>
    <message>
        <source>Boils at 60 °C, and catches fire at once.</source>
        <translation>60 °C 时沸腾，一点就着。</translation>
    </message>
    <message>
        <source>Phosphor</source>
        <translation>荧光粉</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Turns electrons and gamma rays into light.</source>
        <translation>把电子和伽马射线变成光。</translation>
    </message>
    <message>
        <source>Solar cell</source>
        <translation>太阳能电池</translation>
    </message>
    <message>
        <source>Gives a spark for the light that falls on it.</source>
        <translation>受光照时产生火花。</translation>
    </message>
    <message>
        <source>Colour filter</source>
        <translation>滤色片</translation>
    </message>
    <message>
        <source>Passes only light of its own colour. Tint it to choose another.</source>
        <translation>只透过与自身同色的光。着色可换颜色。</translation>
    </message>
    <message>
        <source>Prism glass</source>
        <translation>棱镜玻璃</translation>
    </message>
    <message>
        <source>Spreads white light into its colours.</source>
        <translation>把白光分解成各种颜色。</translation>
    </message>
    <message>
        <source>Half mirror</source>
        <translation>半透镜</translation>
    </message>
    <message>
        <source>Reflects half of the light, and passes the rest.</source>
        <translation>反射一半的光，其余透过。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Reflects all light, at whatever slant it is drawn.</source>
        <translation>无论画成什么角度都反射全部的光。</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>Sends a beam of white light to the right, without power.</source>
        <translation>无需供电，向右发出一束白光。</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光器</translation>
    </message>
    <message>
        <source>Sends laser light to the right while sparks reach it.</source>
        <translation>有火花到达时向右发出激光。</translation>
    </message>
    <message>
        <source>Laser light</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Rays of one red, hot enough to light wood.</source>
        <translation>单一红色的光线，足以点燃木头。</translation>
    </message>
    <message>
        <source>White light</source>
        <translation>白光</translation>
    </message>
    <message>
        <source>Rays of all colours, which warm what absorbs them.</source>
        <translation>各种颜色的光线，会加热吸收它的东西。</translation>
    </message>
    <message>
        <source>Copier</source>
        <translation>复制器</translation>
    </message>
    <message>
        <source>When sparked, repeats the row of cells in front of it further on.</source>
        <translation>遇火花时，把面前的一排格子复制到更远处。</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>打印器</translation>
    </message>
    <message>
        <source>Writes a line of bricks away from a spark beside it. One from P-type silicon erases.</source>
        <translation>朝背离旁边火花的方向写出一行砖。来自 P 型硅的火花则擦除。</translation>
    </message>
    <message>
        <source>Beam gun</source>
        <translation>光束枪</translation>
    </message>
    <message>
        <source>Fires a beam away from a spark beside it, and sparks the conductor that it hits.</source>
        <translation>朝背离旁边火花的方向发射光束，并使击中的导体产生火花。</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>A solid line of light that fades in half a second.</source>
        <translation>半秒后消失的实体光线。</translation>
    </message>
    <message>
        <source>Powered fan</source>
        <translation>电动风扇</translation>
    </message>
    <message>
        <source>Blows air to the right while sparks reach it.</source>
        <translation>有火花到达时向右吹风。</translation>
    </message>
    <message>
        <source>Powered drain</source>
        <translation>电动排水口</translation>
    </message>
    <message>
        <source>A drain that is open only while sparks reach it.</source>
        <translation>仅在有火花到达时打开的排水口。</translation>
    </message>
    <message>
        <source>Powered cloner</source>
        <translation>电动克隆器</translation>
    </message>
    <message>
        <source>A cloner that works only while sparks reach it.</source>
        <translation>仅在有火花到达时工作的克隆器。</translation>
    </message>
    <message>
        <source>Converter</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>Turns all that touches it into what touched it first.</source>
        <translation>把碰到它的一切变成最先碰到它的东西。</translation>
    </message>
    <message>
        <source>Piston arm</source>
        <translation>活塞杆</translation>
    </message>
    <message>
        <source>What a piston pushes out, and draws in again without power.</source>
        <translation>活塞推出的部分，断电后缩回。</translation>
    </message>
    <message>
        <source>Piston, up</source>
        <translation>活塞（向上）</translation>
    </message>
    <message>
        <source>Lifts what lies on it while sparks reach it.</source>
        <translation>有火花到达时托起上面的东西。</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>活塞</translation>
    </message>
    <message>
        <source>Pushes its arm to the right while sparks reach it.</source>
        <translation>有火花到达时向右推出活塞杆。</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>出水口</translation>
    </message>
    <message>
        <source>Gives out what its pipe brings.</source>
        <translation>放出管道送来的东西。</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>泵</translation>
    </message>
    <message>
        <source>A fast intake that works while sparks reach it.</source>
        <translation>有火花到达时工作的快速进水口。</translation>
    </message>
    <message>
        <source>Intake</source>
        <translation>进水口</translation>
    </message>
    <message>
        <source>Slowly sends what touches it along a pipe, even uphill.</source>
        <translation>把碰到它的东西沿管道缓缓送走，上坡也行。</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Joins an intake or a pump to an outlet.</source>
        <translation>把进水口或泵连到出水口。</translation>
    </message>
    <message>
        <source>Portal exit</source>
        <translation>传送门出口</translation>
    </message>
    <message>
        <source>Gives out what a portal entrance has taken.</source>
        <translation>放出传送门入口收到的东西。</translation>
    </message>
    <message>
        <source>Portal entrance</source>
        <translation>传送门入口</translation>
    </message>
    <message>
        <source>Sends what touches it to the portal exits with the same tint.</source>
        <translation>把碰到它的东西送到同色的传送门出口。</translation>
    </message>
    <message>
        <source>Electromagnet</source>
        <translation>电磁铁</translation>
    </message>
    <message>
        <source>Pulls iron filings while sparks reach it.</source>
        <translation>有火花到达时吸引铁屑。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Pulls iron filings, and holds them.</source>
        <translation>吸引并吸住铁屑。</translation>
    </message>
    <message>
        <source>Antenna</source>
        <translation>天线</translation>
    </message>
    <message>
        <source>Passes sparks to every antenna with the same tint.</source>
        <translation>把火花传给所有同色的天线。</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>压力传感器</translation>
    </message>
    <message>
        <source>Sparks while the air beside it is at 1.2 atmospheres or more.</source>
        <translation>旁边气压达到 1.2 个大气压时产生火花。</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>接触传感器</translation>
    </message>
    <message>
        <source>Sparks while a powder or a liquid touches it.</source>
        <translation>有粉末或液体接触时产生火花。</translation>
    </message>
    <message>
        <source>Hot thermistor</source>
        <translation>热的热敏电阻</translation>
    </message>
    <message>
        <source>Passes sparks until it has cooled to 95 °C.</source>
        <translation>冷却到 95 °C 之前都能传导火花。</translation>
    </message>
    <message>
        <source>Thermistor</source>
        <translation>热敏电阻</translation>
    </message>
    <message>
        <source>Stops sparks below 100 °C.</source>
        <translation>低于 100 °C 时阻断火花。</translation>
    </message>
    <message>
        <source>Electrode</source>
        <translation>电极</translation>
    </message>
    <message>
        <source>Its sparks jump a gap of one cell, unless insulation fills it.</source>
        <translation>其火花能跳过一格间隙，除非间隙中有隔热材料。</translation>
    </message>
    <message>
        <source>Delay line</source>
        <translation>延迟线</translation>
    </message>
    <message>
        <source>Holds a spark from P-type silicon for half a second, and gives it to N-type.</source>
        <translation>把来自 P 型硅的火花保持半秒，再传给 N 型硅。</translation>
    </message>
    <message>
        <source>Instant wire</source>
        <translation>瞬时导线</translation>
    </message>
    <message>
        <source>A spark fills all of it at once.</source>
        <translation>一个火花瞬间充满整条导线。</translation>
    </message>
    <message>
        <source>Insulated wire</source>
        <translation>绝缘导线</translation>
    </message>
    <message>
        <source>Trades sparks only with doped silicon, so that it can cross other wires.</source>
        <translation>只与掺杂硅交换火花，因此能跨过其他导线。</translation>
    </message>
    <message>
        <source>Closed relay</source>
        <translation>闭合的继电器</translation>
    </message>
    <message>
        <source>Passes sparks, until one from N-type silicon switches it off.</source>
        <translation>传导火花，直到被来自 N 型硅的火花关断。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>继电器</translation>
    </message>
    <message>
        <source>Stops sparks, until one from P-type silicon switches it on.</source>
        <translation>阻断火花，直到被来自 P 型硅的火花接通。</translation>
    </message>
    <message>
        <source>N-type silicon</source>
        <translation>N 型硅</translation>
    </message>
    <message>
        <source>Takes sparks from P-type silicon, and switches relays off.</source>
        <translation>接收 P 型硅的火花，并关断继电器。</translation>
    </message>
    <message>
        <source>P-type silicon</source>
        <translation>P 型硅</translation>
    </message>
    <message>
        <source>Takes no spark from N-type silicon, so the two make a diode.</source>
        <translation>不接收 N 型硅的火花，两者构成二极管。</translation>
    </message>
    <message>
        <source>Silicon</source>
        <translation>硅</translation>
    </message>
    <message>
        <source>Conducts nothing, until hot boron or phosphor makes it P-type or N-type.</source>
        <translation>不导电，直到高温的硼或荧光粉把它变成 P 型或 N 型。</translation>
    </message>
    <message>
        <source>Liquid gallium</source>
        <translation>液态镓</translation>
    </message>
    <message>
        <source>Metals</source>
        <translation>金属</translation>
    </message>
    <message>
        <source>A liquid wire that sets in a cool room, and ruins aluminium.</source>
        <translation>在凉处凝固的液态导线，会毁掉铝。</translation>
    </message>
    <message>
        <source>Gallium</source>
        <translation>镓</translation>
    </message>
    <message>
        <source>A metal that melts at 30 °C.</source>
        <translation>30 °C 时熔化的金属。</translation>
    </message>
    <message>
        <source>Liquid rubidium</source>
        <translation>液态铷</translation>
    </message>
    <message>
        <source>Flows above 38 °C, and explodes in water.</source>
        <translation>高于 38 °C 时流动，遇水爆炸。</translation>
    </message>
    <message>
        <source>Rubidium</source>
        <translation>铷</translation>
    </message>
    <message>
        <source>A wire that explodes at the first drop of water.</source>
        <translation>沾到一滴水就爆炸的导线。</translation>
    </message>
    <message>
        <source>Lithium</source>
        <translation>锂</translation>
    </message>
    <message>
        <source>Floats even on oil, and fizzes in water into lye and hydrogen.</source>
        <translation>连油上都能浮起，遇水生成碱液和氢气。</translation>
    </message>
    <message>
        <source>Magnesium</source>
        <translation>镁</translation>
    </message>
    <message>
        <source>Burns with a blinding light, even under water.</source>
        <translation>燃烧时发出刺眼的光，在水下也一样。</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translation>铂</translation>
    </message>
    <message>
        <source>A catalyst: it lights hydrogen and cleans smoke away.</source>
        <translation>催化剂：能点燃氢气并清除烟。</translation>
    </message>
    <message>
        <source>Tungsten</source>
        <translation>钨</translation>
    </message>
    <message>
        <source>A filament that sparks heat to 2500 °C.</source>
        <translation>能被火花加热到 2500 °C 的灯丝。</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>钛</translation>
    </message>
    <message>
        <source>Light and unbreakable. It carries sparks, but little heat.</source>
        <translation>轻且不会破碎。能传导火花，但导热差。</translation>
    </message>
    <message>
        <source>Amalgam</source>
        <translation>汞齐</translation>
    </message>
    <message>
        <source>A paste of gold and mercury, which heat parts again.</source>
        <translation>金与汞的膏状物，加热可再分开。</translation>
    </message>
    <message>
        <source>Molten gold</source>
        <translation>熔融金</translation>
    </message>
    <message>
        <source>The heaviest of liquids. It sets at 1050 °C.</source>
        <translation>最重的液体，1050 °C 时凝固。</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>A heavy wire that acid leaves alone, but that mercury takes up.</source>
        <translation>不怕酸的重导线，但会被汞吸收。</translation>
    </message>
    <message>
        <source>Zinc</source>
        <translation>锌</translation>
    </message>
    <message>
        <source>Gives sparks and hydrogen while acid eats it.</source>
        <translation>被酸腐蚀时产生火花和氢气。</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>青铜</translation>
    </message>
    <message>
        <source>An alloy that slides easily, and that neither brine nor acid harms.</source>
        <translation>易滑动的合金，不怕盐水也不怕酸。</translation>
    </message>
    <message>
        <source>Molten solder</source>
        <translation>熔融焊料</translation>
    </message>
    <message>
        <source>Runs into a gap between two wires, and joins them.</source>
        <translation>流入两根导线间的缝隙并将其连接。</translation>
    </message>
    <message>
        <source>Solder</source>
        <translation>焊料</translation>
    </message>
    <message>
        <source>A wire that melts at 183 °C, and so serves as a thermal fuse.</source>
        <translation>183 °C 时熔化的导线，可作热熔断器。</translation>
    </message>
    <message>
        <source>Molten tin</source>
        <translation>熔融锡</translation>
    </message>
    <message>
        <source>Makes bronze with copper, and solder with molten lead.</source>
        <translation>与铜生成青铜，与熔融铅生成焊料。</translation>
    </message>
    <message>
        <source>Tin</source>
        <translation>锡</translation>
    </message>
    <message>
        <source>Melts at 232 °C, and crumbles to dust in deep cold.</source>
        <translation>232 °C 时熔化，严寒中碎成粉尘。</translation>
    </message>
    <message>
        <source>Molten lead</source>
        <translation>熔融铅</translation>
    </message>
    <message>
        <source>So heavy that stone floats on it. It sets at 320 °C.</source>
        <translation>重得石头都能浮起。320 °C 时凝固。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>铅</translation>
    </message>
    <message>
        <source>Stops gamma rays, and melts at 327 °C.</source>
        <translation>能挡住伽马射线，327 °C 时熔化。</translation>
    </message>
    <message>
        <source>Molten aluminium</source>
        <translation>熔融铝</translation>
    </message>
    <message>
        <source>Sets at 650 °C, and turns rust into thermite.</source>
        <translation>650 °C 时凝固，能把铁锈变成铝热剂。</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>铝</translation>
    </message>
    <message>
        <source>A light wire that melts at 660 °C. Lye and mercury eat it.</source>
        <translation>660 °C 时熔化的轻导线，会被碱液和汞腐蚀。</translation>
    </message>
    <message>
        <source>Iron filings</source>
        <translation>铁屑</translation>
    </message>
    <message>
        <source>A powder that carries sparks, rusts in water and follows magnets.</source>
        <translation>能传导火花、遇水生锈、被磁铁吸引的粉末。</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>铸铁</translation>
    </message>
    <message>
        <source>A brittle conductor, which a blast breaks into filings.</source>
        <translation>脆的导体，会被爆炸炸成铁屑。</translation>
    </message>
    <message>
        <source>Molten steel</source>
        <translation>钢水</translation>
    </message>
    <message>
        <source>Sets as steel at 1420 °C.</source>
        <translation>1420 °C 时凝固成钢。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Made of molten metal and coal dust. It hardly rusts.</source>
        <translation>由熔融金属和煤粉制成，几乎不生锈。</translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation>矿物</translation>
    </message>
    <message>
        <source>Drifts in any draught, and flares up in a flame.</source>
        <translation>随气流飘动，遇火即燃。</translation>
    </message>
    <message>
        <source>Rock salt</source>
        <translation>岩盐</translation>
    </message>
    <message>
        <source>A rock that water wears down into salt.</source>
        <translation>会被水冲蚀成盐的岩石。</translation>
    </message>
    <message>
        <source>Saltpetre</source>
        <translation>硝石</translation>
    </message>
    <message>
        <source>Makes gunpowder with charcoal, and gives off oxygen at 400 °C.</source>
        <translation>与木炭生成火药，400 °C 时放出氧气。</translation>
    </message>
    <message>
        <source>Sulphur</source>
        <translation>硫</translation>
    </message>
    <message>
        <source>Burns blue, into fumes of acid.</source>
        <translation>燃烧时呈蓝色，生成酸雾。</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>石墨</translation>
    </message>
    <message>
        <source>Carries sparks, and scatters neutrons back into a reactor.</source>
        <translation>能传导火花，并把中子散射回反应堆。</translation>
    </message>
    <message>
        <source>Obsidian</source>
        <translation>黑曜石</translation>
    </message>
    <message>
        <source>A slippery volcanic glass, which a blast shatters.</source>
        <translation>光滑的火山玻璃，会被爆炸震碎。</translation>
    </message>
    <message>
        <source>Pumice</source>
        <translation>浮石</translation>
    </message>
    <message>
        <source>A stone that floats.</source>
        <translation>能漂浮的石头。</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>石灰</translation>
    </message>
    <message>
        <source>Heats water, and turns back into limestone under carbon dioxide.</source>
        <translation>使水发热，遇二氧化碳变回石灰石。</translation>
    </message>
    <message>
        <source>Limestone</source>
        <translation>石灰石</translation>
    </message>
    <message>
        <source>Fizzes in acid and vinegar. At 850 °C it burns to lime.</source>
        <translation>遇酸和醋冒泡，850 °C 时烧成石灰。</translation>
    </message>
    <message>
        <source>Quartz</source>
        <translation>石英</translation>
    </message>
    <message>
        <source>A clear crystal that sparks beside air at two atmospheres.</source>
        <translation>透明晶体，旁边达到两个大气压时产生火花。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Never moves or breaks, carries heat best of all, and bends light most.</source>
        <translation>永不移动或破碎，导热最好，折光最强。</translation>
    </message>
    <message>
        <source>Warm ice</source>
        <translation>暖冰</translation>
    </message>
    <message>
        <source>Exotic</source>
        <translation>奇异物质</translation>
    </message>
    <message>
        <source>Freezes any water that it touches, and melts only at 46 °C.</source>
        <translation>冻结碰到的水，46 °C 时才融化。</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>病毒</translation>
    </message>
    <message>
        <source>Turns water, wood, plants and sand into itself, and then dies. Soap kills it.</source>
        <translation>把水、木、植物和沙变成自己，随后死去。肥皂能杀死它。</translation>
    </message>
    <message>
        <source>Antimatter</source>
        <translation>反物质</translation>
    </message>
    <message>
        <source>Destroys water, sand, stone, wood and metal in a burst of gamma rays.</source>
        <translation>在伽马射线爆发中湮灭水、沙、石、木和金属。</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>Pulls everything loose in, and swallows it.</source>
        <translation>吸入并吞噬一切松散物。</translation>
    </message>
    <message>
        <source>Repeller</source>
        <translation>斥力体</translation>
    </message>
    <message>
        <source>Pushes everything loose away.</source>
        <translation>推开一切松散物。</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>引力体</translation>
    </message>
    <message>
        <source>Pulls everything loose toward itself, as a planet does.</source>
        <translation>像行星一样吸引一切松散物。</translation>
    </message>
    <message>
        <source>Cold flame</source>
        <translation>冷焰</translation>
    </message>
    <message>
        <source>Rises like fire, but freezes what it touches.</source>
        <translation>像火一样上升，却冻结所碰之物。</translation>
    </message>
    <message>
        <source>Plasma</source>
        <translation>等离子体</translation>
    </message>
    <message>
        <source>A flame of 3500 °C that carries sparks.</source>
        <translation>能传导火花的 3500 °C 火焰。</translation>
    </message>
    <message>
        <source>Corium</source>
        <translation>堆芯熔融物</translation>
    </message>
    <message>
        <source>Nuclear</source>
        <translation>核材料</translation>
    </message>
    <message>
        <source>A melted core, which eats through concrete and cools into waste.</source>
        <translation>熔化的堆芯，能蚀穿混凝土，冷却后成为核废料。</translation>
    </message>
    <message>
        <source>Nuclear waste</source>
        <translation>核废料</translation>
    </message>
    <message>
        <source>Gives off gamma rays and warmth for minutes.</source>
        <translation>持续数分钟放出伽马射线和热。</translation>
    </message>
    <message>
        <source>Heavy water</source>
        <translation>重水</translation>
    </message>
    <message>
        <source>Scatters neutrons, and fuses where plasma touches it.</source>
        <translation>散射中子，碰到等离子体时发生聚变。</translation>
    </message>
    <message>
        <source>Boron</source>
        <translation>硼</translation>
    </message>
    <message>
        <source>Swallows neutrons, and so makes control rods.</source>
        <translation>吸收中子，可用作控制棒。</translation>
    </message>
    <message>
        <source>Neutron source</source>
        <translation>中子源</translation>
    </message>
    <message>
        <source>Gives off a few neutrons all the time, to start a reactor.</source>
        <translation>不断放出少量中子，用来启动反应堆。</translation>
    </message>
    <message>
        <source>Polonium</source>
        <translation>钋</translation>
    </message>
    <message>
        <source>Keeps itself hot with alpha rays, and is half lead in ten seconds.</source>
        <translation>靠阿尔法射线保持高温，十秒后一半变成铅。</translation>
    </message>
    <message>
        <source>Plutonium</source>
        <translation>钚</translation>
    </message>
    <message>
        <source>A heap of it explodes at the first neutron.</source>
        <translation>一堆钚遇到第一个中子就会爆炸。</translation>
    </message>
    <message>
        <source>Uranium</source>
        <translation>铀</translation>
    </message>
    <message>
        <source>Neutrons split it, for heat and more neutrons. It melts down at 1130 °C.</source>
        <translation>被中子分裂，放出热和更多中子。1130 °C 时熔毁。</translation>
    </message>
    <message>
        <source>Gamma ray</source>
        <translation>伽马射线</translation>
    </message>
    <message>
        <source>Gets through a wall of brick, but not one of lead.</source>
        <translation>能穿过砖墙，但穿不过铅墙。</translation>
    </message>
    <message>
        <source>Electron</source>
        <translation>电子</translation>
    </message>
    <message>
        <source>Puts a spark into the metal or copper that it strikes.</source>
        <translation>使击中的金属或铜产生火花。</translation>
    </message>
    <message>
        <source>Alpha ray</source>
        <translation>阿尔法射线</translation>
    </message>
    <message>
        <source>Stopped by a sheet of paper, which it heats.</source>
        <translation>一张纸就能挡住，纸会被加热。</translation>
    </message>
    <message>
        <source>Proton</source>
        <translation>质子</translation>
    </message>
    <message>
        <source>Flies far into matter, and leaves much heat where it stops.</source>
        <translation>深入物质，在停下处留下大量热。</translation>
    </message>
    <message>
        <source>Neutron</source>
        <translation>中子</translation>
    </message>
    <message>
        <source>Passes through most matter, and splits uranium and plutonium.</source>
        <translation>能穿过大多数物质，并分裂铀和钚。</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>真菌</translation>
    </message>
    <message>
        <source>Spreads through wood, bread and cheese, and rots to soil.</source>
        <translation>在木头、面包和奶酪中蔓延，腐烂成土。</translation>
    </message>
    <message>
        <source>Algae</source>
        <translation>藻类</translation>
    </message>
    <message>
        <source>Floats, and in the light turns carbon dioxide into oxygen.</source>
        <translation>能漂浮，在光下把二氧化碳变成氧气。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Grows into any water that it touches.</source>
        <translation>向碰到的水中生长。</translation>
    </message>
    <message>
        <source>Vine</source>
        <translation>藤蔓</translation>
    </message>
    <message>
        <source>Wanders in all directions, and leaves moss behind.</source>
        <translation>向各个方向蔓延，留下苔藓。</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Throws seeds until it wilts.</source>
        <translation>不断抛出种子，直到凋谢。</translation>
    </message>
    <message>
        <source>Flower bud</source>
        <translation>花蕾</translation>
    </message>
    <message>
        <source>Opens into a blossom.</source>
        <translation>绽放成花朵。</translation>
    </message>
    <message>
        <source>Stalk</source>
        <translation>花茎</translation>
    </message>
    <message>
        <source>Holds a flower up for a season, and then dries to hay.</source>
        <translation>支撑花朵一季，然后干枯成干草。</translation>
    </message>
    <message>
        <source>Flower shoot</source>
        <translation>花苗</translation>
    </message>
    <message>
        <source>Grows a stalk, and ends in a bud.</source>
        <translation>长出花茎，顶端成为花蕾。</translation>
    </message>
    <message>
        <source>Flower seed</source>
        <translation>花种</translation>
    </message>
    <message>
        <source>Sprouts into a flower on wet soil in the light.</source>
        <translation>在有光的湿土上发芽开花。</translation>
    </message>
    <message>
        <source>Hay</source>
        <translation>干草</translation>
    </message>
    <message>
        <source>Burns at a touch, or soon rots away.</source>
        <translation>一点就着，否则很快腐烂。</translation>
    </message>
    <message>
        <source>Grass shoot</source>
        <translation>草苗</translation>
    </message>
    <message>
        <source>Grows a short blade of grass.</source>
        <translation>长出一片短草叶。</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Sheds seed for half a minute, and then dries to hay.</source>
        <translation>撒种半分钟，然后干枯成干草。</translation>
    </message>
    <message>
        <source>Grass seed</source>
        <translation>草籽</translation>
    </message>
    <message>
        <source>Blows about, and sprouts on wet soil in the light.</source>
        <translation>随风飘散，在有光的湿土上发芽。</translation>
    </message>
    <message>
        <source>Caramel</source>
        <translation>焦糖</translation>
    </message>
    <message>
        <source>Burnt sugar, which oozes and burns with black smoke.</source>
        <translation>烧焦的糖，缓缓流动，燃烧时冒黑烟。</translation>
    </message>
    <message>
        <source>Syrup</source>
        <translation>糖浆</translation>
    </message>
    <message>
        <source>Water that holds up to its own bulk of sugar, and boils down to it.</source>
        <translation>最多可溶等体积糖的水，煮干后留下糖。</translation>
    </message>
    <message>
        <source>Sugar</source>
        <translation>糖</translation>
    </message>
    <message>
        <source>Dissolves into syrup, and melts into caramel at 160 °C.</source>
        <translation>溶解成糖浆，160 °C 时熔成焦糖。</translation>
    </message>
    <message>
        <source>Wet gunpowder</source>
        <translation>湿火药</translation>
    </message>
    <message>
        <source>Does not burn until heat has dried it.</source>
        <translation>被烘干之前不会燃烧。</translation>
    </message>
    <message>
        <source>Alcohol vapour</source>
        <translation>酒精蒸气</translation>
    </message>
    <message>
        <source>Condenses below 74 °C, or burns with a blue flame.</source>
        <translation>低于 74 °C 时冷凝，或燃起蓝色火焰。</translation>
    </message>
    <message>
        <source>Unfolds into a tuft of leaves, and may drop a seed.</source>
        <translation>展开成一簇叶子，可能落下一粒种子。</translation>
    </message>
    <message>
        <source>Sprouts into a tree on wet soil or mud, if it has light.</source>
        <translation>有光时在湿土或泥上长成树。</translation>
    </message>
    <message>
        <source>Feeds a wick, or sets when it cools.</source>
        <translation>供给烛芯，冷却后凝固。</translation>
    </message>
    <message>
        <source>So thick that it creeps. Hot water thins it to syrup.</source>
        <translation>黏稠得只能蠕动。热水能把它稀释成糖浆。</translation>
    </message>
    <message>
        <source>Light, quick to boil, and it burns without smoke.</source>
        <translation>很轻，易沸腾，燃烧时无烟。</translation>
    </message>
    <message>
        <source>Salt water: it sinks, carries sparks, rusts metal, and boils down to its salt.</source>
        <translation>盐水：会下沉、传导火花、使金属生锈，煮干后留下盐。</translation>
    </message>
    <message>
        <source>Melts at 60 °C, and makes a candle of any wick.</source>
        <translation>60 °C 时熔化，配上烛芯就是蜡烛。</translation>
    </message>
    <message>
        <source>Heavy steam</source>
        <translation>重水蒸气</translation>
    </message>
    <message>
        <source>Condenses back into heavy water.</source>
        <translation>冷凝后变回重水。</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>轻雾</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Jet</source>
        <translation>水柱</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>水冠</translation>
    </message>
</context>
<context>
    <name>PlotsPanel</name>
    <message>
        <source>Level (%1)</source>
        <translation>高度（%1）</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--size applies only to the built-in scenes</source>
        <translation>--size 仅适用于内置场景</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>ms a tick</source>
        <translation>毫秒/刻</translation>
    </message>
    <message>
        <source>CPU ms a tick</source>
        <translation>CPU 毫秒/刻</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>各阶段</translation>
    </message>
    <message>
        <source>Time the built-in scenes, or your own.</source>
        <translation>测量内置场景或你自己的场景的耗时。</translation>
    </message>
    <message>
        <source>The kind whose built-in scenes to time.</source>
        <translation>要测量哪一类内置场景。</translation>
    </message>
    <message>
        <source>The size of the built-in scenes.</source>
        <translation>内置场景的大小。</translation>
    </message>
    <message>
        <source>How many ticks to time. The default is %1.</source>
        <translation>测量多少刻。默认为 %1。</translation>
    </message>
    <message>
        <source>Report the best of this many. The default is %1.</source>
        <translation>测量这么多次，报告最好的一次。默认为 %1。</translation>
    </message>
    <message>
        <source>Add to the table the share of a tick that each pass takes.</source>
        <translation>在表中列出各阶段占一刻耗时的比例。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>未达成</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>已达成 %1 个目标，共 %2 个</translation>
    </message>
    <message>
        <source>Play scenes from the start, and tell whether they meet their goals.</source>
        <translation>从头播放场景，判断其是否达成目标。</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML too.</source>
        <translation>同时将结果写为 JUnit XML。</translation>
    </message>
    <message>
        <source>say where the result goes, with -o</source>
        <translation>请用 -o 指定结果的保存位置</translation>
    </message>
    <message>
        <source>Print the report as JSON, and nothing else.</source>
        <translation>以 JSON 输出报告，不输出其他内容。</translation>
    </message>
    <message>
        <source>The seed of all randomness.</source>
        <translation>所有随机过程的种子。</translation>
    </message>
    <message>
        <source>Another value, such as gravity=2 or sand.repose=40. It may be repeated.</source>
        <translation>改用其他值，如 gravity=2 或 sand.repose=40。可重复指定。</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one a core.</source>
        <translation>使用的线程数。默认每个核心一个。</translation>
    </message>
    <message>
        <source>Whether to use vector instructions.</source>
        <translation>是否使用向量指令。</translation>
    </message>
    <message>
        <source>Whether to skip the parts that are at rest.</source>
        <translation>是否跳过静止的部分。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a scene of %2</source>
        <translation>--%1 不适用于 %2 类场景</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>a scene holds at most %1 layers</source>
        <translation>一个场景最多容纳 %1 个图层</translation>
    </message>
    <message>
        <source>The scene&apos;s run is left out, as it does not follow from the new design.</source>
        <translation>场景的运行已略去，因为它无法由新的设计稿得出。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Turn a picture, a mesh or another program&apos;s file into a scene.</source>
        <translation>将图片、网格模型或其他程序的文件转换为场景。</translation>
    </message>
    <message>
        <source>Where to save the scene.</source>
        <translation>场景的保存位置。</translation>
    </message>
    <message>
        <source>Add it to this scene&apos;s design, as its top layer.</source>
        <translation>添加到此场景的设计稿中，作为最上面的图层。</translation>
    </message>
    <message>
        <source>The kind of scene to make.</source>
        <translation>要创建的场景类别。</translation>
    </message>
    <message>
        <source>Describe a scene&apos;s saved state.</source>
        <translation>描述场景保存的状态。</translation>
    </message>
    <message>
        <source>Usage: silt-cli VERB [options]</source>
        <translation>用法：silt-cli VERB [选项]</translation>
    </message>
    <message>
        <source>A SCENE is a .silt file, a scene.json, or a folder that holds one.</source>
        <translation>SCENE 可以是 .silt 文件、scene.json 或包含它的文件夹。</translation>
    </message>
    <message>
        <source>“silt-cli VERB --help” lists a verb&apos;s options, and “silt-cli --version” gives the version.</source>
        <translation>“silt-cli VERB --help”列出子命令的选项，“silt-cli --version”显示版本。</translation>
    </message>
    <message>
        <source>Usage: silt-cli %1 [options]</source>
        <translation>用法：silt-cli %1 [选项]</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”</source>
        <translation>%1 不接受“%2”</translation>
    </message>
    <message>
        <source>say what to do</source>
        <translation>请指定要执行的操作</translation>
    </message>
    <message>
        <source>there is no verb “%1”</source>
        <translation>没有子命令“%1”</translation>
    </message>
    <message>
        <source>%1; see “%2”</source>
        <translation>%1；请参阅“%2”</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>List the built-in materials.</source>
        <translation>列出内置材料。</translation>
    </message>
    <message>
        <source>The kind of scene that they belong to.</source>
        <translation>材料所属的场景类别。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>--%1 goes only with --record</source>
        <translation>--%1 只能与 --record 一起使用</translation>
    </message>
    <message>
        <source>--yaw and --pitch do not apply to a flat scene</source>
        <translation>--yaw 和 --pitch 不适用于平面场景</translation>
    </message>
    <message>
        <source>say how far to run, with --ticks</source>
        <translation>请用 --ticks 指定运行多久</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Advance a scene from its saved state.</source>
        <translation>从保存的状态继续推进场景。</translation>
    </message>
    <message>
        <source>How many ticks to run. A second has 60.</source>
        <translation>运行多少刻。每秒有 60 刻。</translation>
    </message>
    <message>
        <source>Save the result, so that a later run can continue it.</source>
        <translation>保存结果，以便之后继续运行。</translation>
    </message>
    <message>
        <source>Write the time, the amounts and the probes of every tick.</source>
        <translation>写出每一刻的时间、数量和探针读数。</translation>
    </message>
    <message>
        <source>Film the run as .gif, .mp4, .webm or numbered .png files.</source>
        <translation>将运行录制为 .gif、.mp4、.webm 或带编号的 .png 文件。</translation>
    </message>
    <message>
        <source>Where the film begins.</source>
        <translation>录像的起点。</translation>
    </message>
    <message>
        <source>Its pixels a cell, or in 3D its size as a multiple of 640x360.</source>
        <translation>录像中每格的像素数；在 3D 中则为 640x360 的倍数。</translation>
    </message>
    <message>
        <source>Its frames a second. The default is %1.</source>
        <translation>录像的每秒帧数。默认为 %1。</translation>
    </message>
    <message>
        <source>How far round it is seen from, in 3D.</source>
        <translation>3D 视角的方位角。</translation>
    </message>
    <message>
        <source>How far above it is seen from, in 3D.</source>
        <translation>3D 视角的俯角。</translation>
    </message>
    <message>
        <source>whole numbers, such as 1..5 or 3,8</source>
        <translation>整数，如 1..5 或 3,8</translation>
    </message>
    <message>
        <source>I/N with I from 1 to N, such as 2/8</source>
        <translation>I/N（I 为 1 至 N），如 2/8</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描参数</translation>
    </message>
    <message>
        <source>Run a scene over seeds and values, into one CSV table.</source>
        <translation>用不同的随机种子和参数值运行场景，汇总为一个 CSV 表格。</translation>
    </message>
    <message>
        <source>Values to try, such as gravity=0.5,1 or sand.repose=30..50:5. Repeat it to try every combination.</source>
        <translation>要尝试的值，如 gravity=0.5,1 或 sand.repose=30..50:5。重复指定可尝试所有组合。</translation>
    </message>
    <message>
        <source>Seeds to try with each, such as 1..5.</source>
        <translation>每组值要尝试的随机种子，如 1..5。</translation>
    </message>
    <message>
        <source>How long each run is. The default is the last tick that a goal names.</source>
        <translation>每次运行的长度。默认为目标中指定的最晚一刻。</translation>
    </message>
    <message>
        <source>Write a row this often, and not only at the end of a run.</source>
        <translation>每隔这么多刻写一行，而不只在运行结束时写。</translation>
    </message>
    <message>
        <source>Make only the Ith of N shares of the runs.</source>
        <translation>将所有运行分成 N 份，只执行第 I 份。</translation>
    </message>
    <message>
        <source>Where the table goes. The default is standard output.</source>
        <translation>表格的输出位置。默认为标准输出。</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>A level editor and simulation studio for sand, liquids and fire.</source>
        <translation>用于沙、液体和火的关卡编辑器与模拟工作室。</translation>
    </message>
    <message>
        <source>%1×%2 cells is beyond the limits of %3 a side and the area of %4×%4</source>
        <translation>%1×%2 格超出限制：每边最多 %3 格，面积最大为 %4×%4</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Carves a hole in the layers below.</source>
        <translation>在下方的图层中挖出空洞。</translation>
    </message>
    <message>
        <source>a scene holds at most %1 materials</source>
        <translation>一个场景最多容纳 %1 种材料</translation>
    </message>
    <message>
        <source>a scene holds at most %1 reactions</source>
        <translation>一个场景最多容纳 %1 个反应</translation>
    </message>
    <message>
        <source>its shortest time cannot be longer than its longest</source>
        <translation>最短时间不能大于最长时间</translation>
    </message>
    <message>
        <source>a material that grows needs a lifetime, which says for how long</source>
        <translation>会生长的材料需要有寿命，以确定生长多久</translation>
    </message>
    <message>
        <source>its change when cold has to come at a lower temperature than that when hot</source>
        <translation>遇冷变化的温度必须低于受热变化的温度</translation>
    </message>
    <message>
        <source>at least one of the two must not be empty</source>
        <translation>两者中至少有一个不能为空</translation>
    </message>
    <message>
        <source>a reaction&apos;s lowest temperature cannot be above its highest</source>
        <translation>反应的最低温度不能高于最高温度</translation>
    </message>
    <message>
        <source>the id “%1” is already taken</source>
        <translation>id“%1”已被占用</translation>
    </message>
    <message>
        <source>nothing can inherit from empty space</source>
        <translation>不能继承自空白</translation>
    </message>
    <message>
        <source>the material would inherit from itself</source>
        <translation>该材料将会继承自身</translation>
    </message>
    <message>
        <source>it is not a library of materials: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>这不是材料库：&quot;format&quot; 必须为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a newer Silt saved it in version %1</source>
        <translation>它由更新的 Silt 以版本 %1 保存</translation>
    </message>
    <message>
        <source>it has neither &quot;materials&quot; nor &quot;reactions&quot;</source>
        <translation>其中既没有 &quot;materials&quot; 也没有 &quot;reactions&quot;</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>expected three numbers for each span: row, first column and length</source>
        <translation>每个区段应有三个数：行、起始列和长度</translation>
    </message>
    <message>
        <source>its materials have to be the first of the scene&apos;s, in the same order</source>
        <translation>其材料必须是场景材料中最前面的几种，且顺序一致</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>it is a link that leads out of the folder</source>
        <translation>这是指向文件夹之外的链接</translation>
    </message>
    <message>
        <source>Draw each material in its colour from this JSON file or materials.xml, not as it looks.</source>
        <translation>按此 JSON 文件或 materials.xml 中的颜色绘制各材料，而不按其外观。</translation>
    </message>
    <message>
        <source>Cells: write a CSV grid with the materials&apos; numbers, not their ids.</source>
        <translation>单元格：在 CSV 网格中写入材料的编号，而不是 id。</translation>
    </message>
    <message>
        <source>--%1 does not apply to this export</source>
        <translation>--%1 不适用于此导出</translation>
    </message>
    <message>
        <source>ids of materials, or %1</source>
        <translation>材料的 id，或 %1</translation>
    </message>
    <message>
        <source>--key matches colours exactly, so it does not go with --materials or --dither</source>
        <translation>--key 会精确匹配颜色，因此不能与 --materials 或 --dither 一起使用</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Slumping</source>
        <translation>滑塌</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>Spreading</source>
        <translation>铺展</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>飘移</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Match colours exactly, by a JSON file such as {&quot;#c2b280&quot;: &quot;sand&quot;}, or by a game&apos;s materials.xml.</source>
        <translation>按 JSON 文件（如 {&quot;#c2b280&quot;: &quot;sand&quot;}）或游戏的 materials.xml 精确匹配颜色。</translation>
    </message>
    <message>
        <source>Scale the picture to this many cells.</source>
        <translation>将图片缩放到这么多格。</translation>
    </message>
    <message>
        <source>Add the materials and reactions of this JSON file.</source>
        <translation>添加此 JSON 文件中的材料和反应。</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>混合多种材料，以更接近图片的颜色。</translation>
    </message>
    <message>
        <source>Give each cell the colour of its pixel.</source>
        <translation>让每个单元格采用对应像素的颜色。</translation>
    </message>
    <message>
        <source>Whether cells fall out of the world. The default is solid.</source>
        <translation>单元格是否会掉出世界。默认为 solid。</translation>
    </message>
    <message>
        <source>--%1 does not apply to this file</source>
        <translation>--%1 不适用于此文件</translation>
    </message>
    <message>
        <source>it is not a cell scene</source>
        <translation>这不是单元格场景</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as &quot;#c2b280&quot;</source>
        <translation>“%1”不是形如 &quot;#c2b280&quot; 的颜色</translation>
    </message>
    <message>
        <source>the colour %1 appears twice</source>
        <translation>颜色 %1 出现了两次</translation>
    </message>
    <message>
        <source>Silt plays this level with its own physics, which is only a preview of the game&apos;s.</source>
        <translation>Silt 用自己的物理规则播放此关卡，仅供预览，与游戏中的效果不尽相同。</translation>
    </message>
    <message>
        <source>the picture is %1×%2, but the scene is %3×%4</source>
        <translation>图片为 %1×%2，而场景为 %3×%4</translation>
    </message>
    <message>
        <source>the layer&apos;s key lacks the colour %1 of the pixel at %2, %3</source>
        <translation>图层的对照表中缺少像素（%2, %3）的颜色 %1</translation>
    </message>
    <message>
        <source>a game&apos;s key has from 1 to %1 &lt;CellData&gt; elements</source>
        <translation>游戏的对照表应有 1 至 %1 个 &lt;CellData&gt; 元素</translation>
    </message>
    <message>
        <source>“wang_color” has to be a colour such as ff8e905d</source>
        <translation>“wang_color”必须是形如 ff8e905d 的颜色</translation>
    </message>
    <message>
        <source>%1 and %2 share the key %3, which stands for the first.</source>
        <translation>%1 和 %2 共用对照色 %3，该颜色将代表前者。</translation>
    </message>
    <message>
        <source>line %1 has %2 fields, but another has %3</source>
        <translation>第 %1 行有 %2 个字段，而另一行有 %3 个</translation>
    </message>
    <message>
        <source>blank rows</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>it has no cells</source>
        <translation>其中没有单元格</translation>
    </message>
    <message>
        <source>field %1</source>
        <translation>第 %1 个字段</translation>
    </message>
    <message>
        <source>it has more than %1 different values</source>
        <translation>其中不同的值超过 %1 个</translation>
    </message>
    <message>
        <source>a material&apos;s number is from 1 to %1, or 0 for none, not “%2”</source>
        <translation>材料编号应为 1 至 %1，或用 0 表示无，而不是“%2”</translation>
    </message>
    <message>
        <source>there is no material “%1”; the nearest ids are: %2</source>
        <translation>没有材料“%1”；最接近的 id 有：%2</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s folder, and is read only if you allow that (--outside)</source>
        <translation>它位于地图文件夹之外，经你允许才会读取（--outside）</translation>
    </message>
    <message>
        <source>It is larger than the scene, so its edges are cut off.</source>
        <translation>它比场景大，因此边缘已被裁掉。</translation>
    </message>
    <message>
        <source>a scene holds at most %1 objects</source>
        <translation>一个场景最多容纳 %1 个对象</translation>
    </message>
    <message>
        <source>signs</source>
        <translation>标牌</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Its edges wrap around, and here they are solid.</source>
        <translation>其边界是首尾相通的，在这里则是封闭的。</translation>
    </message>
    <message>
        <source>Its gravity is not the usual one, and here it points down.</source>
        <translation>其重力不是常规重力，在这里则朝下。</translation>
    </message>
    <message>
        <source>wall blocks: %1</source>
        <translation>墙块：%1</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>particles stacked on others</source>
        <translation>叠在其他粒子上的粒子</translation>
    </message>
    <message>
        <source>speeds of particles</source>
        <translation>粒子的速度</translation>
    </message>
    <message>
        <source>Silt lacks these elements, so each is a stand-in of its state and colour: %1.</source>
        <translation>Silt 没有这些元素，因此各用物态和颜色相同的替代材料代替：%1。</translation>
    </message>
    <message>
        <source>These elements are unknown, perhaps a mod&apos;s, so each is a fixed stand-in: %1.</source>
        <translation>这些元素无法识别，可能来自模组，因此各用固定的替代材料代替：%1。</translation>
    </message>
    <message>
        <source>the save is damaged or cut short</source>
        <translation>存档已损坏或不完整</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MiB</source>
        <translation>解压后超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is in an early format of The Powder Toy; save it again with that program</source>
        <translation>这是 The Powder Toy 的早期格式；请用该程序重新保存</translation>
    </message>
    <message>
        <source>it is not a save of The Powder Toy</source>
        <translation>这不是 The Powder Toy 的存档</translation>
    </message>
    <message>
        <source>it is from a mod of The Powder Toy whose walls have another size</source>
        <translation>它来自 The Powder Toy 的某个模组，其墙的尺寸不同</translation>
    </message>
    <message>
        <source>it needs more than the %1 materials that a scene can hold</source>
        <translation>所需材料超过了一个场景可容纳的 %1 种</translation>
    </message>
    <message>
        <source>the compression “%1” is unknown</source>
        <translation>未知的压缩方式“%1”</translation>
    </message>
    <message>
        <source>the tiles are damaged, or do not fill the layer</source>
        <translation>图块已损坏，或未填满图层</translation>
    </message>
    <message>
        <source>“%1” is no tile&apos;s number</source>
        <translation>“%1”不是图块编号</translation>
    </message>
    <message>
        <source>the encoding “%1” is unknown</source>
        <translation>未知的编码“%1”</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size calls for %2</source>
        <translation>其中有 %1 个图块，但按其大小应有 %2 个</translation>
    </message>
    <message>
        <source>Reference layers are left out.</source>
        <translation>参考图层已略去。</translation>
    </message>
    <message>
        <source>Cells&apos; own colours and temperatures are left out.</source>
        <translation>单元格自身的颜色和温度已略去。</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>图像图层</translation>
    </message>
    <message>
        <source>it has more than %1 layers</source>
        <translation>其图层超过 %1 个</translation>
    </message>
    <message>
        <source>The map is large, so a tile is only %1 cells across.</source>
        <translation>地图较大，因此每个图块只有 %1 格宽。</translation>
    </message>
    <message>
        <source>its tiles come to more than %1 million cells</source>
        <translation>其图块合计超过 %1 百万格</translation>
    </message>
    <message>
        <source>tiles of %1 that name no material</source>
        <translation>%1 中未指定材料的图块</translation>
    </message>
    <message>
        <source>tiles of %1</source>
        <translation>%1 的图块</translation>
    </message>
    <message>
        <source>objects past the first %1</source>
        <translation>前 %1 个之后的对象</translation>
    </message>
    <message>
        <source>it is not a map of Tiled</source>
        <translation>这不是 Tiled 地图</translation>
    </message>
    <message>
        <source>the map is %1, and only an orthogonal one has the square grid of a scene</source>
        <translation>地图类型为 %1，而只有正交地图才具有场景所需的方形网格</translation>
    </message>
    <message>
        <source>its property “%1” has to be a number from %2 to %3</source>
        <translation>其属性“%1”必须是 %2 至 %3 之间的数</translation>
    </message>
    <message>
        <source>There is no material “%1”, so it has a stand-in.</source>
        <translation>没有材料“%1”，因此使用替代材料。</translation>
    </message>
    <message>
        <source>properties past an object&apos;s first %1</source>
        <translation>对象的前 %1 个之后的属性</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>矩形框</translation>
    </message>
    <message>
        <source>it has more than %1 tilesets</source>
        <translation>其图块集超过 %1 个</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks.</source>
        <translation>缺少 %1，因此其图块以纯色方块代替。</translation>
    </message>
    <message>
        <source>the tile %1 is in none of its tilesets</source>
        <translation>图块 %1 不在它的任何图块集中</translation>
    </message>
    <message>
        <source>an object has at most %1 properties</source>
        <translation>一个对象最多有 %1 个属性</translation>
    </message>
    <message>
        <source>The key has no colour for %1, so it is drawn in %2.</source>
        <translation>对照表中没有 %1 的颜色，因此以 %2 绘制。</translation>
    </message>
    <message>
        <source>a picture is exported as a .png file</source>
        <translation>图片应导出为 .png 文件</translation>
    </message>
    <message>
        <source>the key lacks some of its colours, and the scene has no room for another material</source>
        <translation>对照表缺少其中的某些颜色，而场景已无法容纳更多材料</translation>
    </message>
    <message>
        <source>it has another size</source>
        <translation>其大小不一致</translation>
    </message>
    <message>
        <source>%1 is left out: %2.</source>
        <translation>已略去 %1：%2。</translation>
    </message>
    <message>
        <source>other colours</source>
        <translation>其他颜色</translation>
    </message>
    <message>
        <source>the nearest colours</source>
        <translation>最接近的颜色</translation>
    </message>
    <message>
        <source>The picture is larger than the scene, so its edges are cut off.</source>
        <translation>图片比场景大，因此边缘已被裁掉。</translation>
    </message>
    <message>
        <source>there is no material to turn it into</source>
        <translation>没有可供转换的材料</translation>
    </message>
    <message numerus="yes">
        <source>The key lacks the colour of %n pixel(s), such as %1. These stay fixed and keep their colours.</source>
        <translation>
            <numerusform>对照表缺少 %n 个像素的颜色，如 %1。这些像素将固定不动并保持原色。</numerusform>
        </translation>
    </message>
    <message>
        <source>it does not have one byte for each cell of the scene</source>
        <translation>其字节与场景的单元格不是一一对应的</translation>
    </message>
    <message>
        <source>the cell at %1, %2 does not fit the scene&apos;s materials</source>
        <translation>位于（%1, %2）的单元格与场景的材料不符</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>a flying cell does not fit the scene</source>
        <translation>某个飞行中的单元格与场景不符</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Liquids</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>%L1 kg, and %L2 m across.</source>
        <translation>质量 %L1 kg，直径 %L2 m。</translation>
    </message>
    <message>
        <source>Particles were held to the scene&apos;s top speed, first at tick %1.</source>
        <translation>粒子速度被限制在场景的最高速度，首次发生于第 %1 刻。</translation>
    </message>
    <message>
        <source>Particles were too crowded to feel all that they touched, first at tick %1.</source>
        <translation>粒子过于拥挤，无法计算全部接触，首次发生于第 %1 刻。</translation>
    </message>
    <message>
        <source>New particles were left out, first at tick %1, as a scene holds a million at most.</source>
        <translation>一个场景最多容纳一百万个粒子，因此新粒子被略去，首次发生于第 %1 刻。</translation>
    </message>
    <message>
        <source>an interaction needs “among”, “between”, or “on” and “from”</source>
        <translation>相互作用需要“among”、“between”，或“on”和“from”</translation>
    </message>
    <message>
        <source>“%1” is defined twice</source>
        <translation>“%1”被定义了两次</translation>
    </message>
    <message>
        <source>The surface is coarser than the scene asks for, which would have been too much work.</source>
        <translation>表面比场景要求的粗糙，因为按要求生成的计算量过大。</translation>
    </message>
    <message>
        <source>a sheet of %1×%2 pixels is too large</source>
        <translation>%1×%2 像素的图集过大</translation>
    </message>
    <message>
        <source>at most %1 pixels a side</source>
        <translation>每边最多 %1 像素</translation>
    </message>
    <message>
        <source>Clouds: play on, and write a sprite sheet or a numbered sequence.</source>
        <translation>粒子云：继续播放，并写出精灵图集或带编号的序列。</translation>
    </message>
    <message>
        <source>Clouds: the time between those frames. The default is %1.</source>
        <translation>粒子云：这些帧之间的间隔。默认为 %1。</translation>
    </message>
    <message>
        <source>Clouds: surface or particles.</source>
        <translation>粒子云：surface 或 particles。</translation>
    </message>
    <message>
        <source>Clouds: of the picture, or of each sprite.</source>
        <translation>粒子云：图片或每个精灵的大小。</translation>
    </message>
    <message>
        <source>Frames without a surface have no file.</source>
        <translation>没有表面的帧不会生成文件。</translation>
    </message>
    <message>
        <source>there is no surface at this tick</source>
        <translation>这一刻没有表面</translation>
    </message>
    <message>
        <source>%1 and any after it are left from an earlier export.</source>
        <translation>%1 及其后的文件是之前导出时留下的。</translation>
    </message>
    <message>
        <source>its types have to be the first of the scene&apos;s, in the same order</source>
        <translation>其类型必须是场景类型中最前面的几种，且顺序一致</translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation>动能（J）</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>转变</translation>
    </message>
    <message>
        <source>it can become a scene of clouds, but not a layer of one</source>
        <translation>它可以成为粒子云场景，但不能成为其中的图层</translation>
    </message>
    <message>
        <source>--size does not apply to clouds</source>
        <translation>--size 不适用于粒子云</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>The key “%1” is left out.</source>
        <translation>键“%1”已略去。</translation>
    </message>
    <message>
        <source>There is no shader %1, so it is cel-shaded.</source>
        <translation>没有着色器 %1，因此使用卡通着色。</translation>
    </message>
    <message>
        <source>it leaves no room inside the grid</source>
        <translation>它使网格内没有剩余空间</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>A count of %1 makes %2 particles, as in the original.</source>
        <translation>数量为 %1 时会生成 %2 个粒子，与原程序一致。</translation>
    </message>
    <message>
        <source>A list has %1 entries for %2 types. Extra ones are left out, and missing ones do nothing.</source>
        <translation>某个列表有 %1 项，而类型有 %2 种。多余的项已略去，缺少的项不起作用。</translation>
    </message>
    <message>
        <source>It cannot become type%1, which does not exist.</source>
        <translation>它无法变为 type%1，因为该类型不存在。</translation>
    </message>
    <message>
        <source>Two forces of one law are joined, with the range of the last.</source>
        <translation>遵循同一定律的两个力已合并，作用范围以后者为准。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>There is one sphere, at its origin, rather than three at random.</source>
        <translation>只有一个位于其原点的球体，而不是三个随机放置的球体。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>only a collider can be a plane</source>
        <translation>只有碰撞体可以是平面</translation>
    </message>
    <message>
        <source>it is too short for the scene</source>
        <translation>对于此场景，其长度不足</translation>
    </message>
    <message>
        <source>particle %1 is damaged</source>
        <translation>粒子 %1 已损坏</translation>
    </message>
    <message>
        <source>the scene has no such setting, material or object</source>
        <translation>场景中没有这样的设置、材料或对象</translation>
    </message>
    <message>
        <source>several things have that name; say which by its position in their list, as in objects.items.0</source>
        <translation>有多项使用该名称；请用它在列表中的位置来指定，如 objects.items.0</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>“%1”被设置了两次</translation>
    </message>
    <message>
        <source>the scene has to keep its materials</source>
        <translation>场景必须保留其材料</translation>
    </message>
    <message>
        <source>cannot set %1: %2</source>
        <translation>无法设置 %1：%2</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not “%1”</source>
        <translation>--set 应为 NAME=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>--set would be undone by the changes of setting in this scene&apos;s run; stop the run, and save the scene without it</source>
        <translation>--set 会被此场景运行中的设置更改抵消；请停止运行，再保存不含运行的场景</translation>
    </message>
    <message>
        <source>a saved run cannot go on through that change</source>
        <translation>经过该更改后，保存的运行无法继续</translation>
    </message>
    <message>
        <source>It has no goals.</source>
        <translation>它没有目标。</translation>
    </message>
    <message>
        <source>The probe “%1” lies outside the world.</source>
        <translation>探针“%1”位于世界之外。</translation>
    </message>
    <message>
        <source>not decided by tick %1</source>
        <translation>到第 %1 刻仍未判定</translation>
    </message>
    <message>
        <source>“%1” is no range such as 2..10 or 0.5..2:0.25 of at most %2 values</source>
        <translation>“%1”不是形如 2..10 或 0.5..2:0.25 且最多含 %2 个值的范围</translation>
    </message>
    <message>
        <source>a sweep has at most %1 runs</source>
        <translation>一次参数扫描最多运行 %1 次</translation>
    </message>
    <message>
        <source>“%1” has an empty value</source>
        <translation>“%1”含有空值</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>其字段超过 %1 个</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>one of its points is not a number, or is absurdly far away</source>
        <translation>其中某个点不是数值，或远得离谱</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 million triangles</source>
        <translation>其三角形数量超过 %1 百万的上限</translation>
    </message>
    <message>
        <source>a mesh has to be an OBJ, STL, PLY or glTF file</source>
        <translation>网格模型必须是 OBJ、STL、PLY 或 glTF 文件</translation>
    </message>
    <message>
        <source>the mesh cannot be read: %1</source>
        <translation>无法读取网格模型：%1</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>其中没有三角形</translation>
    </message>
    <message numerus="yes">
        <source>The mesh was open, so %n hole(s) in it had to be covered.</source>
        <translation>
            <numerusform>网格模型不封闭，因此补上了 %n 个洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 megapixels</source>
        <translation>%1×%2 像素超过 %3 百万像素的上限</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>图片已损坏或不完整</translation>
    </message>
    <message>
        <source>cannot encode a picture: %1</source>
        <translation>无法编码图片：%1</translation>
    </message>
    <message>
        <source>the mesh is damaged or cut short</source>
        <translation>网格模型已损坏或不完整</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>it is not valid XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>“%1” has to be a number from %2 to %3, not “%4”</source>
        <translation>“%1”必须是 %2 至 %3 之间的数，而不是“%4”</translation>
    </message>
    <message>
        <source>“%1” has to be a whole number</source>
        <translation>“%1”必须是整数</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is not a Silt scene</source>
        <translation>这不是 Silt 场景</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short</source>
        <translation>压缩包已损坏或不完整</translation>
    </message>
    <message>
        <source>it is missing from the archive</source>
        <translation>压缩包中缺少此文件</translation>
    </message>
    <message>
        <source>the archive unpacks to more than the limit of %1 GiB</source>
        <translation>压缩包解压后超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>cannot pack the archive</source>
        <translation>无法生成压缩包</translation>
    </message>
    <message>
        <source>it lies outside the scene&apos;s folder</source>
        <translation>它位于场景文件夹之外</translation>
    </message>
    <message>
        <source>%1 is a link that leads out of the scene&apos;s folder</source>
        <translation>%1 是指向场景文件夹之外的链接</translation>
    </message>
    <message>
        <source>a scene is saved as a .silt file, a .json file or a folder</source>
        <translation>场景应保存为 .silt 文件、.json 文件或文件夹</translation>
    </message>
    <message>
        <source>the folder to put it in does not exist</source>
        <translation>要存入的文件夹不存在</translation>
    </message>
    <message>
        <source>it is not a Silt scene: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>这不是 Silt 场景：&quot;format&quot; 必须为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a newer Silt saved it in format version %1; this one reads up to version %2</source>
        <translation>它由更新的 Silt 以格式版本 %1 保存；当前的 Silt 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>there is no kind of scene called “%1”; this Silt has: %2</source>
        <translation>没有名为“%1”的场景类别；当前的 Silt 支持：%2</translation>
    </message>
    <message>
        <source>The saved state of its run cannot be read, so it opens at its design: %1.</source>
        <translation>无法读取保存的运行状态，因此将打开其设计稿：%1。</translation>
    </message>
    <message>
        <source>the layers take more than the limit of %1 GiB of memory</source>
        <translation>图层占用的内存超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>this kind of scene repeats no export</source>
        <translation>此类场景不支持重复导出</translation>
    </message>
    <message>
        <source>a probe needs a name</source>
        <translation>探针需要名称</translation>
    </message>
    <message>
        <source>this kind of scene has no temperature</source>
        <translation>此类场景没有温度</translation>
    </message>
    <message>
        <source>a flow is measured across a line, so “from” and “to” have to agree in just one coordinate</source>
        <translation>流量是按穿过一条线来测量的，因此“from”和“to”必须恰有一个坐标相同</translation>
    </message>
    <message>
        <source>this is measured in a region, so “from” and “to” have to differ in every coordinate</source>
        <translation>此量在区域内测量，因此“from”和“to”的每个坐标都必须不同</translation>
    </message>
    <message>
        <source>the scene has no probes</source>
        <translation>场景中没有探针</translation>
    </message>
    <message>
        <source>there is no probe “%1”; the scene has: %2</source>
        <translation>没有探针“%1”；场景中有：%2</translation>
    </message>
    <message>
        <source>it is less than “at_least”</source>
        <translation>它小于“at_least”</translation>
    </message>
    <message>
        <source>a goal takes only one of “by”, “at” and “until”</source>
        <translation>一个目标只能使用“by”、“at”和“until”中的一个</translation>
    </message>
    <message>
        <source>a goal needs “at_least”, “at_most” or both</source>
        <translation>目标需要“at_least”、“at_most”或两者兼有</translation>
    </message>
    <message>
        <source>a goal needs just one of “probe”, “material” and “rest_by”</source>
        <translation>目标需要且只能使用“probe”、“material”和“rest_by”中的一个</translation>
    </message>
    <message>
        <source>another probe is called “%1” too</source>
        <translation>另一个探针也叫“%1”</translation>
    </message>
    <message>
        <source>%1×%2 pixels is beyond the limit of %3 a side; choose a smaller scale</source>
        <translation>%1×%2 像素超过每边 %3 的上限；请选择更小的缩放比例</translation>
    </message>
    <message>
        <source>a recording is a .gif, .mp4 or .webm file, or numbered .png files</source>
        <translation>录像应为 .gif、.mp4 或 .webm 文件，或带编号的 .png 文件</translation>
    </message>
    <message>
        <source>A GIF plays at most %1 frames a second, so this has that many.</source>
        <translation>GIF 每秒最多播放 %1 帧，因此采用了该帧率。</translation>
    </message>
    <message>
        <source>this run cannot be taken back before tick %1</source>
        <translation>此次运行无法回溯到第 %1 刻之前</translation>
    </message>
    <message>
        <source>ffmpeg would not start: %1</source>
        <translation>ffmpeg 无法启动：%1</translation>
    </message>
    <message>
        <source>ffmpeg failed, and did not say why</source>
        <translation>ffmpeg 执行失败，且未给出原因</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 执行失败：%1</translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which was not found; install it, or record a .gif or .png instead</source>
        <translation>MP4 和 WebM 需要 ffmpeg 程序，但未找到；请安装它，或改为录制 .gif 或 .png</translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation>目前满足</translation>
    </message>
    <message>
        <source>not yet decided</source>
        <translation>尚未判定</translation>
    </message>
    <message>
        <source>met at tick %1</source>
        <translation>于第 %1 刻达成</translation>
    </message>
    <message>
        <source>failed at tick %1: still moving at %2</source>
        <translation>于第 %1 刻失败：%2 处仍在运动</translation>
    </message>
    <message>
        <source>failed at tick %1: there was nothing to measure at %2</source>
        <translation>于第 %1 刻失败：%2 处没有可测量的东西</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2, at %3</source>
        <translation>于第 %1 刻失败：当时为 %2，位于 %3</translation>
    </message>
    <message>
        <source>failed at tick %1: it was %2</source>
        <translation>于第 %1 刻失败：当时为 %2</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>其大小超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>mapped</source>
        <translation>已映射</translation>
    </message>
    <message>
        <source>approximated</source>
        <translation>已近似</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>expected a list of length %1, but its length is %2</source>
        <translation>应为长度为 %1 的列表，但其长度为 %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c2b280&quot;</source>
        <translation>形如 &quot;#c2b280&quot; 的颜色</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 至 %2 之间的数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 至 %2 之间的整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>the key “%1” means nothing here</source>
        <translation>键“%1”在此处没有意义</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为 %1，实为 %2</translation>
    </message>
    <message>
        <source>the key “%1” appears twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation>某个对象的键超过 %1 个</translation>
    </message>
    <message>
        <source>it is not valid JSON: a comment is never closed</source>
        <translation>这不是有效的 JSON：有注释未闭合</translation>
    </message>
    <message>
        <source>a size such as 640x360</source>
        <translation>形如 640x360 的尺寸</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”</source>
        <translation>--%1 应为 %2，而不是“%3”</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>from tick %1 on</source>
        <translation>从第 %1 刻起</translation>
    </message>
    <message>
        <source>at all times</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>at tick %1</source>
        <translation>在第 %1 刻</translation>
    </message>
    <message>
        <source>from tick %1 to %2</source>
        <translation>从第 %1 刻到第 %2 刻</translation>
    </message>
    <message>
        <source>at some time between ticks %1 and %2</source>
        <translation>第 %1 刻至第 %2 刻之间的某一刻</translation>
    </message>
    <message>
        <source>by tick %1</source>
        <translation>最迟第 %1 刻</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>料位</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>累计通过量</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>At rest by tick %1</source>
        <translation>最迟第 %1 刻静止</translation>
    </message>
    <message>
        <source>The amount of %1</source>
        <translation>%1 的数量</translation>
    </message>
    <message>
        <source>%1 is %2 %3</source>
        <extracomment>Such as &quot;Basin is at least 500 by tick 900&quot;.</extracomment>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>an id is a lower-case letter and up to 63 more letters, digits, - or _</source>
        <translation>id 以小写字母开头，其后最多跟 63 个字母、数字、- 或 _</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16 (line %1)</source>
        <translation>这不是 UTF-8 或 UTF-16 文本（第 %1 行）</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Left Foot</source>
        <translation>左脚</translation>
    </message>
    <message>
        <source>Spade</source>
        <translation>铁锹</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>推土板</translation>
    </message>
    <message>
        <source>Scoop</source>
        <translation>铲斗</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>%1×%2 columns is beyond the limit of %3 a side</source>
        <translation>%1×%2 柱超过每边 %3 的上限</translation>
    </message>
    <message>
        <source>%1 m is higher than the %2 m that columns of %3 m can be</source>
        <translation>%1 m 过高：宽 %3 m 的柱最高只能达到 %2 m</translation>
    </message>
    <message>
        <source>m³</source>
        <translation>m³</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>松散</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>an area goes from a lower x and z to a higher x and z</source>
        <translation>区域应从较小的 x 和 z 延伸到较大的 x 和 z</translation>
    </message>
    <message>
        <source>the top has to be above the bottom</source>
        <translation>顶部必须高于底部</translation>
    </message>
    <message>
        <source>there is no shape “%1”; the scene has: %2</source>
        <translation>没有形状“%1”；场景中有：%2</translation>
    </message>
    <message>
        <source>each key has to be later than the one before</source>
        <translation>每个关键帧都必须晚于前一个</translation>
    </message>
    <message>
        <source>an object has either a position or keys, and each key has its own position</source>
        <translation>对象只能有位置或关键帧中的一种，每个关键帧有自己的位置</translation>
    </message>
    <message>
        <source>its key lacks material number %1</source>
        <translation>其对照表缺少编号为 %1 的材料</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 spans</source>
        <translation>其区段数量超过 %1 的上限</translation>
    </message>
    <message>
        <source>a falling clod does not fit the scene</source>
        <translation>某个下落的土块与场景不符</translation>
    </message>
    <message>
        <source>the column at %1, %2 is damaged</source>
        <translation>位于（%1, %2）的柱已损坏</translation>
    </message>
    <message>
        <source>The terrain is too large for one mesh, which has one column in %1 each way.</source>
        <translation>地形太大，无法完整放入一个网格模型，因此每个方向每 %1 柱只取一柱。</translation>
    </message>
    <message>
        <source>the terrain is empty, so it has no surface</source>
        <translation>地形为空，因此没有表面</translation>
    </message>
    <message>
        <source>Terrain: the height that is white in a height map. The default is the highest.</source>
        <translation>地形：高度图中白色对应的高度。默认为最高点。</translation>
    </message>
    <message>
        <source>Terrain: make the mesh from every Nth column.</source>
        <translation>地形：每 N 柱取一柱来生成网格模型。</translation>
    </message>
    <message>
        <source>Terrain: smooth, blocks or dots, for a picture rather than a height map.</source>
        <translation>地形：smooth、blocks 或 dots，用于生成图片而非高度图。</translation>
    </message>
    <message>
        <source>How far round a picture is seen from.</source>
        <translation>图片视角的方位角。</translation>
    </message>
    <message>
        <source>How far above a picture is seen from.</source>
        <translation>图片视角的俯角。</translation>
    </message>
    <message>
        <source>Terrain: cut it open this far along Z, from 0 to 1.</source>
        <translation>地形：沿 Z 轴在此位置剖开，取值为 0 至 1。</translation>
    </message>
    <message>
        <source>Whatever is higher than %1 m is cut off.</source>
        <translation>高于 %1 m 的部分已被截去。</translation>
    </message>
    <message>
        <source>there already is a shape of that id</source>
        <translation>已有使用该 id 的形状</translation>
    </message>
    <message>
        <source>The picture is in colour, so its brightness is taken for height.</source>
        <translation>图片是彩色的，因此以其亮度作为高度。</translation>
    </message>
    <message>
        <source>The mesh has no underside, so it is filled down to its lowest point.</source>
        <translation>网格模型没有底面，因此向下填充至其最低点。</translation>
    </message>
    <message>
        <source>The mesh is wider than the scene, and is cut off at the edges.</source>
        <translation>网格模型比场景宽，超出边缘的部分已被裁掉。</translation>
    </message>
    <message>
        <source>The mesh is only a few columns wide.</source>
        <translation>网格模型只有几柱宽。</translation>
    </message>
    <message>
        <source>the mesh is flat, or too thin to fill any column of %1 m</source>
        <translation>网格模型是扁平的，或薄得无法填充任何宽 %1 m 的柱</translation>
    </message>
    <message>
        <source>Volume (m³)</source>
        <translation>体积（m³）</translation>
    </message>
    <message>
        <source>Moving columns</source>
        <translation>运动中的柱</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>Terrain: the width of a column.</source>
        <translation>地形：每柱的宽度。</translation>
    </message>
    <message>
        <source>Terrain: what it is made of. The default is rock.</source>
        <translation>地形：构成它的材料。默认为 rock。</translation>
    </message>
    <message>
        <source>Terrain: this many columns.</source>
        <translation>地形：柱的数量。</translation>
    </message>
    <message>
        <source>--cell and --size do not go with --onto, as that scene has its own</source>
        <translation>--cell 和 --size 不能与 --onto 一起使用，因为该场景已有自己的设置</translation>
    </message>
    <message>
        <source>A mesh keeps its own height, so --height does nothing.</source>
        <translation>网格模型保持自身的高度，因此 --height 不起作用。</translation>
    </message>
    <message>
        <source>there is not enough graphics memory</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PNG by &amp;Key…</source>
        <translation>PNG（按对照表）(&amp;K)…</translation>
    </message>
    <message>
        <source>One colour a material, with the key beside it. It imports back exactly.</source>
        <translation>每种材料一种颜色，并附带对照表。可原样导回。</translation>
    </message>
    <message>
        <source>PNG by a &amp;Game&apos;s Key…</source>
        <translation>PNG（按游戏的对照表）(&amp;G)…</translation>
    </message>
    <message>
        <source>In the colours of a materials.xml, or of any other key.</source>
        <translation>使用 materials.xml 或任何其他对照表中的颜色。</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>选择颜色对照表</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>颜色对照表 (*.json *.xml)</translation>
    </message>
    <message>
        <source>PNG by &amp;Looks…</source>
        <translation>PNG（按外观）(&amp;L)…</translation>
    </message>
    <message>
        <source>One pixel a cell, in the colours that you see.</source>
        <translation>每格一个像素，颜色与所见一致。</translation>
    </message>
    <message>
        <source>&amp;Tiled Map…</source>
        <translation>Tiled 地图(&amp;T)…</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation>Tiled 地图 (*.tmx)</translation>
    </message>
    <message>
        <source>Grid as &amp;CSV…</source>
        <translation>CSV 网格(&amp;C)…</translation>
    </message>
    <message>
        <source>The id of each cell&apos;s material.</source>
        <translation>每个单元格的材料 id。</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>The picture could not be imported.</source>
        <translation>无法导入图片。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>Layers of this scene</source>
        <translation>此场景的图层</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Cells across a tile</source>
        <translation>图块宽度（格）</translation>
    </message>
    <message>
        <source>Choose the size of a tile</source>
        <translation>指定图块大小</translation>
    </message>
    <message>
        <source>Otherwise a pixel is a cell.</source>
        <translation>否则每个像素为一格。</translation>
    </message>
    <message>
        <source>Keep the look of tiles that name a material</source>
        <translation>保留已指定材料的图块的外观</translation>
    </message>
    <message>
        <source>Read tilesets from outside the map&apos;s folder</source>
        <translation>读取地图文件夹之外的图块集</translation>
    </message>
    <message>
        <source>The level could not be imported.</source>
        <translation>无法导入关卡。</translation>
    </message>
    <message>
        <source>Libraries of materials (*.json)</source>
        <translation>材料库 (*.json)</translation>
    </message>
    <message>
        <source>My material</source>
        <translation>我的材料</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新建材料</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>The material could not be added.</source>
        <translation>无法添加材料。</translation>
    </message>
    <message>
        <source>The object “%1” uses it.</source>
        <translation>对象“%1”正在使用它。</translation>
    </message>
    <message>
        <source>Removing the material…</source>
        <translation>正在移除材料…</translation>
    </message>
    <message>
        <source>The material could not be removed.</source>
        <translation>无法移除材料。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Import Library</source>
        <translation>导入材料库</translation>
    </message>
    <message>
        <source>The library could not be imported.</source>
        <translation>无法导入材料库。</translation>
    </message>
    <message numerus="yes">
        <source>The library is in, with %n new material(s).</source>
        <translation>
            <numerusform>材料库已导入，新增 %n 种材料。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene has all of that library already.</source>
        <translation>场景中已有该材料库的全部内容。</translation>
    </message>
    <message>
        <source>Export Library</source>
        <translation>导出材料库</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The library could not be exported.</source>
        <translation>无法导出材料库。</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>格/刻</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>For at least</source>
        <translation>最短持续</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>最长持续</translation>
    </message>
    <message>
        <source>Leaves behind</source>
        <translation>残留物</translation>
    </message>
    <message>
        <source>   with chance</source>
        <translation>   概率</translation>
    </message>
    <message>
        <source>Gives off</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>And</source>
        <translation>以及</translation>
    </message>
    <message>
        <source>Each tick.</source>
        <translation>每刻的概率。</translation>
    </message>
    <message>
        <source>   thrown at</source>
        <translation>   抛出速度</translation>
    </message>
    <message>
        <source>At</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>Latent heat</source>
        <translation>潜热</translation>
    </message>
    <message>
        <source>The change takes as much heat as this many degrees would.</source>
        <translation>此变化所需的热量，相当于温度改变这么多度。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Lights what it touches</source>
        <translation>点燃接触物</translation>
    </message>
    <message>
        <source>Puts fire out</source>
        <translation>能灭火</translation>
    </message>
    <message>
        <source>Burns</source>
        <translation>可燃</translation>
    </message>
    <message>
        <source>Flammability</source>
        <translation>易燃性</translation>
    </message>
    <message>
        <source>The chance each tick of catching from a flame.</source>
        <translation>每刻被火焰引燃的概率。</translation>
    </message>
    <message>
        <source>Catches from heat alone</source>
        <translation>受热自燃</translation>
    </message>
    <message>
        <source>Needs air</source>
        <translation>需要空气</translation>
    </message>
    <message>
        <source>Burns at</source>
        <translation>燃烧温度</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>From just lit to burnt out.</source>
        <translation>从刚点燃到燃尽。</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>How far it explodes when it has burnt.</source>
        <translation>燃尽时爆炸波及的距离。</translation>
    </message>
    <message>
        <source>Ends in a burst</source>
        <translation>燃尽时迸射</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电</translation>
    </message>
    <message>
        <source>Takes part in circuits</source>
        <translation>参与电路</translation>
    </message>
    <message>
        <source>As a</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>导体</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Heat sensor</source>
        <translation>温度传感器</translation>
    </message>
    <message>
        <source>One-way conductor</source>
        <translation>单向导体</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>反相器</translation>
    </message>
    <message>
        <source>Open switch</source>
        <translation>断开的开关</translation>
    </message>
    <message>
        <source>Closed switch</source>
        <translation>闭合的开关</translation>
    </message>
    <message>
        <source>From</source>
        <translation>触发温度</translation>
    </message>
    <message>
        <source>Thrown, it is</source>
        <translation>切换后变为</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Sparks light it up</source>
        <translation>通电时发光</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标温度</translation>
    </message>
    <message>
        <source>Sparks heat or cool it</source>
        <translation>通电时升温或降温</translation>
    </message>
    <message>
        <source>Sparks light the fuel it touches</source>
        <translation>通电时点燃接触的燃料</translation>
    </message>
    <message>
        <source>As a solid</source>
        <translation>固体特性</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>How much of a blast&apos;s reach each cell uses up.</source>
        <translation>每个单元格消耗多少爆炸波及距离。</translation>
    </message>
    <message>
        <source>Blows air</source>
        <translation>吹风</translation>
    </message>
    <message>
        <source>Grows while it lives</source>
        <translation>存活时生长</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>沿途留下</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>The chance of a step, each tick.</source>
        <translation>每刻生长一步的概率。</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分枝</translation>
    </message>
    <message>
        <source>Uprightness</source>
        <translation>直立度</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>The chance each tick of repeating what first touched it.</source>
        <translation>每刻复制最先接触到它的材料的概率。</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>排放</translation>
    </message>
    <message>
        <source>The chance each tick of removing what touches it.</source>
        <translation>每刻清除接触物的概率。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Its shades or, if it has a lifetime, from young to old.</source>
        <translation>它的各种色调；若有寿命，则为从新生到衰老的颜色。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Speckle</source>
        <translation>斑点</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>木纹</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖纹</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>物态</translation>
    </message>
    <message>
        <source>Fixed solid</source>
        <translation>固定的固体</translation>
    </message>
    <message>
        <source>Powder</source>
        <translation>粉末</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Lets air through</source>
        <translation>透气</translation>
    </message>
    <message>
        <source>Repose</source>
        <translation>休止角</translation>
    </message>
    <message>
        <source>The slope of its heaps. At 90° it stands as a wall.</source>
        <translation>堆积时的坡度。90° 时能像墙一样直立。</translation>
    </message>
    <message>
        <source>Windage</source>
        <translation>受风度</translation>
    </message>
    <message>
        <source>How easily the air carries it off.</source>
        <translation>被空气带走的容易程度。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>黏度</translation>
    </message>
    <message>
        <source>Water has 1, and honey 10000.</source>
        <translation>水为 1，蜂蜜为 10000。</translation>
    </message>
    <message>
        <source>mPa·s</source>
        <translation>mPa·s</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>流动性</translation>
    </message>
    <message>
        <source>How readily it rises or sinks.</source>
        <translation>上升或下沉的容易程度。</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>热导率</translation>
    </message>
    <message>
        <source>Wood has 0.15, and iron 80. At 0 no heat passes.</source>
        <translation>木材为 0.15，铁为 80。为 0 时完全不导热。</translation>
    </message>
    <message>
        <source>W/(m·K)</source>
        <translation>W/(m·K)</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>热容</translation>
    </message>
    <message>
        <source>Water has 4.2, and sand 1.3.</source>
        <translation>水为 4.2，沙为 1.3。</translation>
    </message>
    <message>
        <source>MJ/(m³·K)</source>
        <translation>MJ/(m³·K)</translation>
    </message>
    <message>
        <source>Starts at its own temperature</source>
        <translation>有自己的初始温度</translation>
    </message>
    <message>
        <source>Changes of state</source>
        <translation>物态变化</translation>
    </message>
    <message>
        <source>Melts or boils</source>
        <translation>熔化或沸腾</translation>
    </message>
    <message>
        <source>Freezes or condenses</source>
        <translation>凝固或凝结</translation>
    </message>
    <message>
        <source>Has a lifetime</source>
        <translation>有寿命</translation>
    </message>
    <message>
        <source>When</source>
        <translation>当</translation>
    </message>
    <message>
        <source>Touches</source>
        <translation>接触到</translation>
    </message>
    <message>
        <source>The first becomes</source>
        <translation>前者变为</translation>
    </message>
    <message>
        <source>The second becomes</source>
        <translation>后者变为</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The temperature of the warmer of the two.</source>
        <translation>指两者中较热一方的温度。</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Added to both.</source>
        <translation>两者都会增加。</translation>
    </message>
    <message>
        <source>Resize Scene</source>
        <translation>调整场景大小</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>Keep in place:</source>
        <translation>定位：</translation>
    </message>
    <message>
        <source>Resizing…</source>
        <translation>正在调整大小…</translation>
    </message>
    <message>
        <source>The scene could not be resized.</source>
        <translation>无法调整场景大小。</translation>
    </message>
    <message>
        <source>The layers no longer follow their files.</source>
        <translation>图层不再跟随其文件。</translation>
    </message>
    <message>
        <source>Some objects now lie outside. The Inspector still has them.</source>
        <translation>部分对象现已位于场景之外，仍可在“检查器”中找到。</translation>
    </message>
    <message>
        <source>Add Reference Picture</source>
        <translation>添加参考图片</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先建立选区。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Add Reference &amp;Picture…</source>
        <translation>添加参考图片(&amp;P)…</translation>
    </message>
    <message>
        <source>A layer to trace, which is never simulated.</source>
        <translation>用于描摹的图层，不参与模拟。</translation>
    </message>
    <message>
        <source>Blow</source>
        <translation>吹风</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Remove Tint</source>
        <translation>去除染色</translation>
    </message>
    <message>
        <source>The wind tool needs a run. For a steady wind, see the Scene dock.</source>
        <translation>“风”工具只能在运行中使用。如需恒定的风，请到“场景”面板设置。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Add Materials</source>
        <translation>添加材料</translation>
    </message>
    <message>
        <source>The selection is empty on this layer.</source>
        <translation>选区在此图层上是空的。</translation>
    </message>
    <message>
        <source>A scene holds at most %1 objects.</source>
        <translation>一个场景最多容纳 %1 个对象。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>The clipboard holds neither cells nor a picture.</source>
        <translation>剪贴板中既没有单元格，也没有图片。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Erase Selection</source>
        <translation>擦除选区(&amp;E)</translation>
    </message>
    <message>
        <source>Delete the selected cells.</source>
        <translation>删除选中的单元格。</translation>
    </message>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>填充选区(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>水平翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>垂直翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>顺时针旋转(&amp;C)</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>逆时针旋转(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>缩放(&amp;S)…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>New size, in percent:</source>
        <translation>新的大小（百分比）：</translation>
    </message>
    <message>
        <source>&amp;Square Brush</source>
        <translation>方形画笔(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Filled</source>
        <translation>实心(&amp;F)</translation>
    </message>
    <message>
        <source>Otherwise an outline, as thick as the size.</source>
        <translation>否则只画轮廓，粗细由“大小”决定。</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>增大画笔(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>减小画笔(&amp;M)</translation>
    </message>
    <message>
        <source>Density %</source>
        <translation>密度 %</translation>
    </message>
    <message>
        <source>Flow %</source>
        <translation>流量 %</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&amp;Rainbow</source>
        <translation>彩虹(&amp;R)</translation>
    </message>
    <message>
        <source>Colours go by place and, in a run, by time.</source>
        <translation>颜色随位置变化，运行中还会随时间变化。</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>替换(&amp;P)</translation>
    </message>
    <message>
        <source>In a run, paint over what is there instead of filling only empty cells.</source>
        <translation>在运行中覆盖已有内容，而不是只填充空单元格。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;nap to Grid</source>
        <translation>吸附到网格(&amp;N)</translation>
    </message>
    <message>
        <source>For lines, shapes, text, boxes, moves and stamps.</source>
        <translation>适用于直线、形状、文字、矩形框、移动和图章。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Shift adds · the right button subtracts · Esc selects nothing</source>
        <translation>Shift 添加 · 右键减去 · Esc 取消选择</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Left button paints · right erases · Shift-click draws a line · middle picks or pans</source>
        <translation>左键绘制 · 右键擦除 · Shift+单击画直线 · 中键拾取或平移</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>喷枪(&amp;S)</translation>
    </message>
    <message>
        <source>Scatters cells, and more the longer it stays · right erases</source>
        <translation>喷洒单元格，停留越久喷得越多 · 右键擦除</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Removes paint from this layer, or cells from the run</source>
        <translation>擦除此图层上绘制的内容，或运行中的单元格</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Drag · Shift keeps it level, upright or at 45° · Esc cancels</source>
        <translation>拖动 · Shift 保持水平、垂直或 45° · Esc 取消</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Drag · Shift makes a square · right erases · Esc cancels</source>
        <translation>拖动 · Shift 画正方形 · 右键擦除 · Esc 取消</translation>
    </message>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>椭圆(&amp;I)</translation>
    </message>
    <message>
        <source>Drag · Shift makes a circle · right erases · Esc cancels</source>
        <translation>拖动 · Shift 画圆 · 右键擦除 · Esc 取消</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>多边形(&amp;P)</translation>
    </message>
    <message>
        <source>Click each corner · double-click or Enter ends · Backspace takes one back</source>
        <translation>单击各个顶点 · 双击或 Enter 结束 · Backspace 撤回一个顶点</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Fills what is joined to the cell you click, as all layers show it</source>
        <translation>填充与所点单元格相连的区域，以所有图层叠加的结果为准</translation>
    </message>
    <message>
        <source>Replace &amp;Material</source>
        <translation>替换材料(&amp;M)</translation>
    </message>
    <message>
        <source>Paints over all of the material you click, or all that is selected</source>
        <translation>覆盖所点材料的全部单元格，或其中被选中的部分</translation>
    </message>
    <message>
        <source>Pic&amp;ker</source>
        <translation>吸管(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文字(&amp;T)</translation>
    </message>
    <message>
        <source>Type in the bar above, then click to write</source>
        <translation>在上方的栏中输入，再单击写入</translation>
    </message>
    <message>
        <source>Ti&amp;nt</source>
        <translation>染色(&amp;N)</translation>
    </message>
    <message>
        <source>Colours cells without changing them · right removes the colour</source>
        <translation>只给单元格上色，不改变其性质 · 右键去除颜色</translation>
    </message>
    <message>
        <source>&amp;Heat</source>
        <translation>加热(&amp;H)</translation>
    </message>
    <message>
        <source>Warms the cells under the brush · right cools</source>
        <translation>加热画笔下的单元格 · 右键冷却</translation>
    </message>
    <message>
        <source>&amp;Cool</source>
        <translation>冷却(&amp;C)</translation>
    </message>
    <message>
        <source>Cools the cells under the brush · right warms</source>
        <translation>冷却画笔下的单元格 · 右键加热</translation>
    </message>
    <message>
        <source>&amp;Wind</source>
        <translation>风(&amp;W)</translation>
    </message>
    <message>
        <source>In a run, blows the way that you drag</source>
        <translation>在运行中，朝拖动的方向吹风</translation>
    </message>
    <message>
        <source>Select Bo&amp;x</source>
        <translation>框选(&amp;X)</translation>
    </message>
    <message>
        <source>Lass&amp;o</source>
        <translation>套索(&amp;O)</translation>
    </message>
    <message>
        <source>W&amp;and</source>
        <translation>魔棒(&amp;A)</translation>
    </message>
    <message>
        <source>Select b&amp;y Material</source>
        <translation>按材料选择(&amp;Y)</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>移动(&amp;V)</translation>
    </message>
    <message>
        <source>Drag the selected cells · Shift keeps to a straight way · the arrow keys nudge</source>
        <translation>拖动选中的单元格 · Shift 沿直线移动 · 方向键微调</translation>
    </message>
    <message>
        <source>Click to put it down · the Select menu flips, turns and scales it · Esc ends</source>
        <translation>单击放置 · 用“选择”菜单翻转、旋转和缩放 · Esc 结束</translation>
    </message>
    <message>
        <source>drag an object to move it</source>
        <translation>拖动对象可移动它</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Drag out a source of the chosen material · %1</source>
        <translation>拖出所选材料的发射源 · %1</translation>
    </message>
    <message>
        <source>&amp;Gate</source>
        <translation>闸门(&amp;G)</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Mark a place for a game to read · %1</source>
        <translation>标记一个位置供游戏读取 · %1</translation>
    </message>
    <message>
        <source>%1, burning</source>
        <translation>%1，燃烧中</translation>
    </message>
    <message>
        <source>%1, sparking</source>
        <translation>%1，带电</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 cells/tick</source>
        <translation>%1 格/刻</translation>
    </message>
    <message>
        <source>pressure %1</source>
        <translation>压力 %1</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>温度（°C）</translation>
    </message>
    <message>
        <source>Air speed (cells a tick)</source>
        <translation>风速（格/刻）</translation>
    </message>
    <message>
        <source>Air pressure, against the normal</source>
        <translation>气压（相对于常压）</translation>
    </message>
    <message>
        <source>Head of liquid (cells)</source>
        <translation>液柱高度（格）</translation>
    </message>
    <message>
        <source>What the last tick had to step</source>
        <translation>上一刻需要计算的部分</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw into a buffer</source>
        <translation>显卡驱动无法绘制到缓冲区</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>They play on from what you see, and leave the run alone.</source>
        <translation>从当前画面往后播放，不影响本次运行。</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>间隔刻数</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>There is such a sequence already. To replace it, choose %1.</source>
        <translation>已有这样的序列。如需替换，请选择 %1。</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>网格模型 (%1)</translation>
    </message>
    <message>
        <source>The name&apos;s ending chooses OBJ, PLY or glTF.</source>
        <translation>由扩展名决定使用 OBJ、PLY 还是 glTF。</translation>
    </message>
    <message>
        <source>&amp;Sprite Sheet…</source>
        <translation>精灵图集(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>图片(&amp;P)…</translation>
    </message>
    <message>
        <source>The whole room, from the angle that you see.</source>
        <translation>整个房间，采用当前视角。</translation>
    </message>
    <message>
        <source>Su&amp;rface…</source>
        <translation>表面(&amp;R)…</translation>
    </message>
    <message>
        <source>Se&amp;quence…</source>
        <translation>序列(&amp;Q)…</translation>
    </message>
    <message>
        <source>A numbered file for each frame: OBJ, PLY, glTF or CSV.</source>
        <translation>每帧一个带编号的文件：OBJ、PLY、glTF 或 CSV。</translation>
    </message>
    <message>
        <source>Particles as &amp;CSV…</source>
        <translation>CSV 粒子数据(&amp;C)…</translation>
    </message>
    <message>
        <source>The type, place and velocity of each.</source>
        <translation>每个粒子的类型、位置和速度。</translation>
    </message>
    <message>
        <source>A cloud has made its particles already. The change is for the next run.</source>
        <translation>粒子云已经生成了粒子。此更改将在下次运行时生效。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Box &amp;Cloud</source>
        <translation>方形粒子云(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Round Cloud</source>
        <translation>球形粒子云(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Emitter</source>
        <translation>发射器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>平面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sphere</source>
        <translation>球体(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>长方体(&amp;B)</translation>
    </message>
    <message>
        <source>Co&amp;ntainer</source>
        <translation>容器(&amp;N)</translation>
    </message>
    <message>
        <source>Choose an object first, with Move Objects or in the Inspector.</source>
        <translation>请先用“移动对象”工具或在“检查器”中选择一个对象。</translation>
    </message>
    <message>
        <source>&amp;Duplicate Object</source>
        <translation>复制对象(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove Object</source>
        <translation>移除对象(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill the Cloud</source>
        <translation>填满粒子云(&amp;F)</translation>
    </message>
    <message>
        <source>Give it as many particles as fit. A liquid needs that to start calmly.</source>
        <translation>放入恰好能容纳的粒子数。液体需要这样才能平稳地开始。</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>填满 %1</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>At most, as a liquid or a grain needs a free place.</source>
        <translation>这是上限，因为液体或颗粒需要有空位。</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Start tick</source>
        <translation>起始刻</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>结束刻</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>定时结束</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>It turns with the object.</source>
        <translation>随对象一起旋转。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>The most speed that is added at random.</source>
        <translation>随机附加的最大速度。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Keeps particles in</source>
        <translation>将粒子限制在内部</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Shape and place</source>
        <translation>形状与位置</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>平方反比力</translation>
    </message>
    <message>
        <source>Attracts like gravity, or repels if it is below zero.</source>
        <translation>像引力一样吸引，小于零时则排斥。</translation>
    </message>
    <message>
        <source>Inverse fourth</source>
        <translation>四次方反比力</translation>
    </message>
    <message>
        <source>The same, but much stronger near than far.</source>
        <translation>同上，但近处比远处强得多。</translation>
    </message>
    <message>
        <source>Updraught</source>
        <translation>上升气流</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the source.</source>
        <translation>向上托举，并朝力源聚拢。</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>涡旋</translation>
    </message>
    <message>
        <source>Bends a path around the way that the sources move.</source>
        <translation>使路径绕着力源的运动方向弯曲。</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>内聚力</translation>
    </message>
    <message>
        <source>An even pull, which fades toward its range.</source>
        <translation>均匀的拉力，接近作用范围边缘时减弱。</translation>
    </message>
    <message>
        <source>Change both ways</source>
        <translation>双向更改</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>相互作用</translation>
    </message>
    <message>
        <source>Each edit also copies this cell to the one across the diagonal.</source>
        <translation>每次编辑都会同时把此格复制到对角线另一侧的格中。</translation>
    </message>
    <message>
        <source>What each row undergoes from each column: ● a collision, ≈ a force, → a change of type. Liquids press on each other anyway.</source>
        <translation>每行受到的来自每列的作用：● 碰撞，≈ 力，→ 类型转变。液体之间总会相互挤压。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>How firmly it is pushed away. At 0 it passes through.</source>
        <translation>被推开的力度。为 0 时直接穿过。</translation>
    </message>
    <message>
        <source>On touch becomes</source>
        <translation>接触后变为</translation>
    </message>
    <message>
        <source>No other type</source>
        <translation>不转变</translation>
    </message>
    <message>
        <source>   range</source>
        <translation>   范围</translation>
    </message>
    <message>
        <source>Only within a range</source>
        <translation>仅在一定范围内</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，受 %2 作用</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>In the screen&apos;s own pixels.</source>
        <translation>以屏幕的物理像素计。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Surface cell</source>
        <translation>表面单元</translation>
    </message>
    <message>
        <source>A smaller one gives a finer surface, which takes longer to make.</source>
        <translation>越小则表面越精细，生成耗时也越长。</translation>
    </message>
    <message>
        <source>Surface level</source>
        <translation>表面阈值</translation>
    </message>
    <message>
        <source>A lower one makes everything plumper.</source>
        <translation>越低则形体越饱满。</translation>
    </message>
    <message>
        <source>Even out density</source>
        <translation>均衡密度</translation>
    </message>
    <message>
        <source>Otherwise the surface swells where particles crowd.</source>
        <translation>否则表面会在粒子密集处鼓起。</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>全封闭</translation>
    </message>
    <message>
        <source>Open at the top</source>
        <translation>顶部敞开</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <translation>墙面摩擦</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Seconds of the world in a second of play.</source>
        <translation>每播放一秒，世界中经过的秒数。</translation>
    </message>
    <message>
        <source>Substeps</source>
        <translation>子步数</translation>
    </message>
    <message>
        <source>More make liquids and collisions stiffer, and take longer.</source>
        <translation>越多则液体和碰撞越刚硬，耗时也越长。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>软化距离</translation>
    </message>
    <message>
        <source>Nearer than this, forces fade instead of growing.</source>
        <translation>小于此距离时，力不再增大，而是减弱。</translation>
    </message>
    <message>
        <source>Cel bands</source>
        <translation>卡通色阶</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Drawn radius</source>
        <translation>绘制半径</translation>
    </message>
    <message>
        <source>Of a lone particle&apos;s surface.</source>
        <translation>单个粒子的表面半径。</translation>
    </message>
    <message>
        <source>Colour follows speed</source>
        <translation>颜色随速度变化</translation>
    </message>
    <message>
        <source>Fast colour</source>
        <translation>高速时的颜色</translation>
    </message>
    <message>
        <source>At speed</source>
        <translation>对应速度</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation>碰撞半径</translation>
    </message>
    <message>
        <source>Particles touch when they are nearer than the sum of theirs.</source>
        <translation>粒子间距小于两者半径之和时即为接触。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>It acts all the time, besides the scene&apos;s gravity.</source>
        <translation>在场景的重力之外持续作用。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>How quickly it loses its speed, as in thick air.</source>
        <translation>速度衰减的快慢，如同身处稠密的空气中。</translation>
    </message>
    <message>
        <source>Off other particles. At 1, no energy is lost.</source>
        <translation>与其他粒子碰撞时的弹性。为 1 时不损失能量。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>It never moves.</source>
        <translation>永不移动。</translation>
    </message>
    <message>
        <source>It keeps its volume against every liquid, and finds its level.</source>
        <translation>与任何液体相遇都保持体积，并会自行流平。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Then becomes</source>
        <translation>之后变为</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>A scene has at most %1 types.</source>
        <translation>一个场景最多有 %1 种类型。</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>A scene needs at least one type.</source>
        <translation>场景至少需要一种类型。</translation>
    </message>
    <message>
        <source>%1 is gone, with its particles, clouds and emitters. Undo brings them back.</source>
        <translation>已移除 %1 及其粒子、粒子云和发射器。可用“撤销”恢复。</translation>
    </message>
    <message>
        <source>&amp;New Type…</source>
        <translation>新建类型(&amp;N)…</translation>
    </message>
    <message>
        <source>New Type</source>
        <translation>新建类型</translation>
    </message>
    <message>
        <source>My type</source>
        <translation>我的类型</translation>
    </message>
    <message>
        <source>&amp;Duplicate Type</source>
        <translation>复制类型(&amp;D)</translation>
    </message>
    <message>
        <source>With copies of its interactions.</source>
        <translation>同时复制其相互作用。</translation>
    </message>
    <message>
        <source>&amp;Remove Type</source>
        <translation>移除类型(&amp;R)</translation>
    </message>
    <message>
        <source>With its particles, clouds and emitters. This stops the run.</source>
        <translation>连同其粒子、粒子云和发射器一起移除。这会停止运行。</translation>
    </message>
    <message>
        <source>%1 (forgotten)</source>
        <translation>%1（已丢弃）</translation>
    </message>
    <message>
        <source>A scene holds at most %1 layers.</source>
        <translation>一个场景最多容纳 %1 个图层。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Baked at tick %1</source>
        <translation>烘焙于第 %1 刻</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1（运行中）</translation>
    </message>
    <message>
        <source>The layer “%1” is locked.</source>
        <translation>图层“%1”已锁定。</translation>
    </message>
    <message>
        <source>Another layer is solo, which hides “%1”.</source>
        <translation>另一个图层处于独显状态，因此“%1”被隐藏。</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden.</source>
        <translation>图层“%1”已隐藏。</translation>
    </message>
    <message>
        <source>The layer “%1” is only for reference.</source>
        <translation>图层“%1”仅供参考。</translation>
    </message>
    <message>
        <source>The layer “%1” follows a file. Unlink it, or paint on another.</source>
        <translation>图层“%1”正跟随文件。请取消链接，或在其他图层上绘制。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>a plot exports to a .png, .pdf or .csv file</source>
        <translation>图表可导出为 .png、.pdf 或 .csv 文件</translation>
    </message>
    <message>
        <source>%1 ms median, %2 ms 99th percentile</source>
        <translation>中位数 %1 ms，第 99 百分位数 %2 ms</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, pin %2</source>
        <translation>%1，固定曲线 %2</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>A layer of “%1” follows a file outside the scene&apos;s folder. May Silt read it?</source>
        <translation>“%1”的某个图层跟随场景文件夹之外的文件。允许 Silt 读取它吗？</translation>
    </message>
    <message>
        <source>Unlink from File</source>
        <translation>取消文件链接</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>性能</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>面板(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Panel</source>
        <translation>转到下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>材料板</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Drawing with OpenGL.</source>
        <translation>正在使用 OpenGL 绘制。</translation>
    </message>
    <message>
        <source>Drawing with OpenGL in software, at a reduced frame rate.</source>
        <translation>正在使用软件 OpenGL 绘制，帧率已降低。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>About Silt</source>
        <translation>关于 Silt</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>在画布上</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Erase, or turn a 3D view</source>
        <translation>擦除，或旋转 3D 视图</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Pick a material</source>
        <translation>拾取材料</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>单击中键</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space+drag</source>
        <translation>空格+拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>移动指针</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Press or let go</source>
        <translation>按下或松开</translation>
    </message>
    <message>
        <source>Sheet of Keys</source>
        <translation>快捷键一览</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Click here, and press it</source>
        <translation>单击此处，然后按键</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>不设快捷键(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Search:</source>
        <translation>搜索(&amp;S)：</translation>
    </message>
    <message>
        <source>New &amp;key:</source>
        <translation>新快捷键(&amp;K)：</translation>
    </message>
    <message>
        <source>%1 no longer has that key.</source>
        <translation>“%1”不再使用该快捷键。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last at Each Save</source>
        <translation>每次保存时重复上次导出(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop Exporting at Each Save</source>
        <translation>停止在每次保存时导出(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Earlier steps were forgotten, to save memory.</source>
        <translation>为节省内存，更早的步骤已被丢弃。</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>Empty the current layer or, during a run, the world.</source>
        <translation>清空当前图层；运行期间则清空世界。</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>One &amp;Pixel a Cell</source>
        <translation>每格一像素(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;First Tutorial</source>
        <translation>入门教程(&amp;F)</translation>
    </message>
    <message>
        <source>Sheet of &amp;Keys</source>
        <translation>快捷键一览(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Silt</source>
        <translation>关于 Silt(&amp;A)</translation>
    </message>
    <message>
        <source>The language changes when you next start Silt.</source>
        <translation>语言将在下次启动 Silt 时更改。</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循环 GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM 视频</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>带编号的 PNG 图片</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>起始刻</translation>
    </message>
    <message>
        <source>To tick</source>
        <translation>结束刻</translation>
    </message>
    <message>
        <source>It may be later than has been played.</source>
        <translation>可以晚于已播放到的位置。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>This needs the program ffmpeg, which was not found.</source>
        <translation>此功能需要 ffmpeg 程序，但未找到。</translation>
    </message>
    <message>
        <source>%1×%2 pixels, for %3 s</source>
        <translation>%1×%2 像素，时长 %3 秒</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在录制…</translation>
    </message>
    <message>
        <source>The run could not be recorded.</source>
        <translation>无法录制此次运行。</translation>
    </message>
    <message>
        <source>Recordings (*.%1)</source>
        <translation>录像 (*.%1)</translation>
    </message>
    <message>
        <source>Recorded to %1</source>
        <translation>已录制到 %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>正在烘焙…</translation>
    </message>
    <message>
        <source>The run could not be baked.</source>
        <translation>无法烘焙此次运行。</translation>
    </message>
    <message>
        <source>Keep Strokes</source>
        <translation>保留笔画</translation>
    </message>
    <message>
        <source>Keeping the strokes…</source>
        <translation>正在保留笔画…</translation>
    </message>
    <message>
        <source>The strokes could not be kept.</source>
        <translation>无法保留笔画。</translation>
    </message>
    <message>
        <source>Rewind Memory</source>
        <translation>回溯内存</translation>
    </message>
    <message>
        <source>For each open scene</source>
        <translation>每个打开的场景</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>With less, going far back takes longer. No tick is lost.</source>
        <translation>内存越少，远距离回溯越慢，但不会丢失任何一刻。</translation>
    </message>
    <message>
        <source>%1 · right button orbits</source>
        <translation>%1 · 右键旋转视角</translation>
    </message>
    <message>
        <source>&amp;Pour</source>
        <translation>倾倒(&amp;P)</translation>
    </message>
    <message>
        <source>Hold to heap up the chosen material · Shift digs</source>
        <translation>按住以堆积所选材料 · Shift 挖掘</translation>
    </message>
    <message>
        <source>&amp;Dig</source>
        <translation>挖掘(&amp;D)</translation>
    </message>
    <message>
        <source>Hold to take ground away · Shift pours</source>
        <translation>按住以挖去地面 · Shift 倾倒</translation>
    </message>
    <message>
        <source>&amp;Flatten</source>
        <translation>整平(&amp;F)</translation>
    </message>
    <message>
        <source>Brings the ground to the height at which you press</source>
        <translation>将地面整平到按下处的高度</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Evens out bumps and steps</source>
        <translation>抹平凸起和台阶</translation>
    </message>
    <message>
        <source>Build &amp;Rock</source>
        <translation>堆筑岩石(&amp;R)</translation>
    </message>
    <message>
        <source>Drag up for a pillar or an arch · Shift keeps it level</source>
        <translation>向上拖动可筑成石柱或石拱 · Shift 保持水平</translation>
    </message>
    <message>
        <source>Carve a &amp;Tunnel</source>
        <translation>开凿隧道(&amp;T)</translation>
    </message>
    <message>
        <source>Drag into a slope · Shift goes up and down instead</source>
        <translation>向坡内拖动 · Shift 改为上下开凿</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>移动对象(&amp;V)</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · W A S D Q E move it, and with Shift turn it</source>
        <translation>拖动对象、箭头或圆环 · W A S D Q E 移动，加按 Shift 则旋转</translation>
    </message>
    <message>
        <source>Place of the cut</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>&amp;Cut Plane</source>
        <translation>剖切面(&amp;C)</translation>
    </message>
    <message>
        <source>Leave out the near part of the ground, to show the strata.</source>
        <translation>隐去近处的地面，以显示地层。</translation>
    </message>
    <message>
        <source>T&amp;urn the Cut</source>
        <translation>旋转剖切面(&amp;U)</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Strength %</source>
        <translation>强度 %</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>方块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Dots</source>
        <translation>圆点(&amp;D)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Subdi&amp;vision</source>
        <translation>细分(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>无(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Once</source>
        <translation>一次(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Twice</source>
        <translation>两次(&amp;T)</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw shadows</source>
        <translation>显卡驱动无法绘制阴影</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Width (X)</source>
        <translation>宽度（X）</translation>
    </message>
    <message>
        <source>Length (Z)</source>
        <translation>长度（Z）</translation>
    </message>
    <message>
        <source>Column width</source>
        <translation>柱宽</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 m.</source>
        <translation>地图尺寸为 %L1 × %L2 m。</translation>
    </message>
    <message>
        <source>New Terrain</source>
        <translation>新建地形</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Creating…</source>
        <translation>正在创建…</translation>
    </message>
    <message>
        <source>The terrain could not be made.</source>
        <translation>无法创建地形。</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>无法导入文件。</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>此场景的图层</translation>
    </message>
    <message>
        <source>Height of white</source>
        <translation>白色对应的高度</translation>
    </message>
    <message>
        <source>Add Stratum</source>
        <translation>添加地层</translation>
    </message>
    <message>
        <source>The stratum could not be added.</source>
        <translation>无法添加地层。</translation>
    </message>
    <message>
        <source>Add an Object</source>
        <translation>添加对象</translation>
    </message>
    <message>
        <source>The mesh could not be made an object.</source>
        <translation>无法将网格模型转换为对象。</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Away</source>
        <translation>向远处(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Nearer</source>
        <translation>向近处(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>Tip Forward</source>
        <translation>前倾</translation>
    </message>
    <message>
        <source>Tip Back</source>
        <translation>后仰</translation>
    </message>
    <message>
        <source>Roll Left</source>
        <translation>向左翻滚</translation>
    </message>
    <message>
        <source>Roll Right</source>
        <translation>向右翻滚</translation>
    </message>
    <message>
        <source>Add &amp;Object</source>
        <translation>添加对象(&amp;O)</translation>
    </message>
    <message>
        <source>From a &amp;File…</source>
        <translation>来自文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Move Object</source>
        <translation>移动对象(&amp;M)</translation>
    </message>
    <message>
        <source>Add &amp;Key</source>
        <translation>添加关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>A pose that the object reaches a second later. Then move it there.</source>
        <translation>对象在一秒后到达的姿态。添加后再把它移到那里。</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>移除关键帧(&amp;Y)</translation>
    </message>
    <message>
        <source>There is no room for another key there.</source>
        <translation>那里无法再添加关键帧。</translation>
    </message>
    <message>
        <source>Add a Key to %1</source>
        <translation>为 %1 添加关键帧</translation>
    </message>
    <message>
        <source>Remove a Key of %1</source>
        <translation>移除 %1 的关键帧</translation>
    </message>
    <message>
        <source>Choose one of its keys first.</source>
        <translation>请先选择它的一个关键帧。</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>倾倒</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>堆筑</translation>
    </message>
    <message>
        <source>Carve</source>
        <translation>开凿</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>显卡驱动拒绝了着色器：%1</translation>
    </message>
    <message>
        <source>What Was Imported</source>
        <translation>导入结果</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中的内容</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>As</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>verb</comment>
        <translation>加热</translation>
    </message>
    <message>
        <source>Scale</source>
        <comment>verb</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>None</source>
        <comment>walls</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Mouse wheel</source>
        <translation>鼠标滚轮</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <comment>surface</comment>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>An object is edited here. Add one, or click one with Move Objects (V).</source>
        <translation>在这里编辑对象。请添加一个，或用“移动对象”(V) 单击一个。</translation>
    </message>
    <message>
        <source>Your edits will be listed here. Click one to go back to it.</source>
        <translation>你的编辑会列在这里。单击一项即可回到该步。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Write the design, also of a scene that was saved in a run.</source>
        <translation>写出设计稿，即使场景是在运行中保存的。</translation>
    </message>
    <message>
        <source>There were too many blasts at once, so some only pushed the air, first at tick %1.</source>
        <translation>同时发生的爆炸过多，其中一些只推动了空气，首次出现于第 %1 刻。</translation>
    </message>
    <message>
        <source>The same as “%1”, pointing another way.</source>
        <translation>与“%1”相同，只是朝向不同。</translation>
    </message>
    <message>
        <source>The tiles are in %1, as %2 is not Silt&apos;s to replace.</source>
        <translation>图块已写入 %1，因为 Silt 不能替换 %2。</translation>
    </message>
    <message>
        <source>Its air is switched off, wholly or in part, and here the air moves.</source>
        <translation>它全部或部分关闭了空气，而这里空气会流动。</translation>
    </message>
    <message>
        <source>links of signs</source>
        <translation>标牌的链接</translation>
    </message>
    <message>
        <source>it has to be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>its “type” has to be one of %1</source>
        <translation>其“type”必须是 %1 之一</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is neither XML nor JSON</source>
        <translation>既不是 XML 也不是 JSON</translation>
    </message>
    <message>
        <source>%1 is missing, so its objects lack what it would give them.</source>
        <translation>缺少 %1，因此其对象缺少它本应提供的内容。</translation>
    </message>
    <message>
        <source>an embedded picture</source>
        <translation>内嵌图片</translation>
    </message>
    <message>
        <source>%1 is missing, so its tiles are plain blocks, and a layer of it is left out.</source>
        <translation>缺少 %1，因此其图块为纯色方块，由它构成的图层已略去。</translation>
    </message>
    <message>
        <source>it is not a tileset of Tiled</source>
        <translation>不是 Tiled 的图块集</translation>
    </message>
    <message>
        <source>it is not a template of Tiled</source>
        <translation>不是 Tiled 的模板</translation>
    </message>
    <message>
        <source>the map&apos;s pictures are beyond the limit of %1 megapixels</source>
        <translation>地图的图片超过 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>“tintcolor” has to be a colour such as #ff8000</source>
        <translation>“tintcolor”必须是颜色，例如 #ff8000</translation>
    </message>
    <message>
        <source>properties of layers</source>
        <translation>图层的属性</translation>
    </message>
    <message>
        <source>parallax of layers</source>
        <translation>图层的视差</translation>
    </message>
    <message>
        <source>blend modes of layers</source>
        <translation>图层的混合模式</translation>
    </message>
    <message>
        <source>“%1” is no point</source>
        <translation>“%1”不是一个点</translation>
    </message>
    <message>
        <source>The layer “%1” is under half opaque, so it makes no wall. To keep all of it, give it the property “material”.</source>
        <translation>图层“%1”的不透明度不到一半，因此不会形成墙。要完整保留它，请为它添加“material”属性。</translation>
    </message>
    <message>
        <source>other properties of tiles</source>
        <translation>图块的其他属性</translation>
    </message>
    <message>
        <source>tiles that their tileset no longer has</source>
        <translation>图块集中已不存在的图块</translation>
    </message>
    <message>
        <source>The map uses tiles that the tileset %1 no longer has. They are left out.</source>
        <translation>地图使用了图块集 %1 中已不存在的图块，它们已被略去。</translation>
    </message>
    <message>
        <source>tiles and images that are blank, too faint or outside the map</source>
        <translation>空白、过淡或位于地图之外的图块和图片</translation>
    </message>
    <message>
        <source>parts of tiles and images beyond the map&apos;s edge</source>
        <translation>图块和图片超出地图边缘的部分</translation>
    </message>
    <message>
        <source>pixels that are under half opaque</source>
        <translation>不透明度不到一半的像素</translation>
    </message>
    <message>
        <source>animations of tiles</source>
        <translation>图块的动画</translation>
    </message>
    <message>
        <source>collision shapes of tiles</source>
        <translation>图块的碰撞形状</translation>
    </message>
    <message>
        <source>it is a tileset or a template of Tiled; import a map that uses it</source>
        <translation>这是 Tiled 的图块集或模板；请导入使用它的地图</translation>
    </message>
    <message>
        <source>properties of the map</source>
        <translation>地图的属性</translation>
    </message>
    <message>
        <source>background colour</source>
        <translation>背景颜色</translation>
    </message>
    <message>
        <source>image layers without a picture</source>
        <translation>没有图片的图像图层</translation>
    </message>
    <message>
        <source>Probes and goals are left out.</source>
        <translation>探针和目标已略去。</translation>
    </message>
    <message>
        <source>The map names the materials, but what the scene&apos;s own materials and reactions do is left out.</source>
        <translation>地图记录了材料名称，但场景自有材料和反应的行为已略去。</translation>
    </message>
    <message>
        <source>The run is written as one layer, without the design&apos;s layers and without speeds, flames and air.</source>
        <translation>运行结果写为单个图层，不含设计稿的图层，也不含速度、火焰和空气。</translation>
    </message>
    <message>
        <source>The property “%1” of “%2” is written as “%3”, as its name is taken by a setting or another property.</source>
        <translation>“%2”的属性“%1”写为“%3”，因为其名称已被某项设置或其他属性占用。</translation>
    </message>
    <message>
        <source>objects whose template is missing</source>
        <translation>缺少模板的对象</translation>
    </message>
    <message>
        <source>objects of other shapes</source>
        <translation>其他形状的对象</translation>
    </message>
    <message>
        <source>hidden objects</source>
        <translation>隐藏的对象</translation>
    </message>
    <message>
        <source>Some emitters or gates lie outside the map, where they do nothing.</source>
        <translation>部分发射器或闸门位于地图之外，不起作用。</translation>
    </message>
    <message>
        <source>Its map is in feet, so its heights are taken for feet too.</source>
        <translation>其地图以英尺为单位，因此高度也按英尺计。</translation>
    </message>
    <message>
        <source>all of its heights are marked as no data</source>
        <translation>其所有高度都被标记为无数据</translation>
    </message>
    <message>
        <source>its header needs “%1”, with a whole number from 1</source>
        <translation>其文件头需要“%1”，且为不小于 1 的整数</translation>
    </message>
    <message>
        <source>its header needs “cellsize”, with a number above 0</source>
        <translation>其文件头需要“cellsize”，且为大于 0 的数</translation>
    </message>
    <message>
        <source>Its cell size of %1 is taken for degrees.</source>
        <translation>其单元大小 %1 按度数计。</translation>
    </message>
    <message>
        <source>its header promises %1×%2 heights, but %3 follow</source>
        <translation>其文件头声明有 %1×%2 个高度，实际却有 %3 个</translation>
    </message>
    <message>
        <source>its %1 bytes make no square of 16-bit heights; if it has another shape, give that to silt-cli import as --size</source>
        <translation>其 %1 字节无法构成 16 位高度的正方形；如果是其他形状，请在 silt-cli import 中用 --size 指定</translation>
    </message>
    <message>
        <source>the height map is damaged or cut short</source>
        <translation>高度图已损坏或不完整</translation>
    </message>
    <message>
        <source>its samples are not real numbers, and so no heights</source>
        <translation>其采样值不是实数，因此不是高度</translation>
    </message>
    <message>
        <source>Silt does not read heights of %1 bits; save them with 32</source>
        <translation>Silt 不读取 %1 位的高度；请保存为 32 位</translation>
    </message>
    <message>
        <source>Of its %1 bands, the first is taken for height.</source>
        <translation>在其 %1 个波段中，以第一个作为高度。</translation>
    </message>
    <message>
        <source>Silt does not read TIFF compression %1; save it with Deflate</source>
        <translation>Silt 不读取 TIFF 压缩方式 %1；请用 Deflate 保存</translation>
    </message>
    <message>
        <source>it has no triangles, only points or lines</source>
        <translation>没有三角形，只有点或线</translation>
    </message>
    <message>
        <source>a face has more than the limit of %1 corners</source>
        <translation>某个面的顶点数超过 %1 的上限</translation>
    </message>
    <message>
        <source>a face names a point beyond the %1 that there are</source>
        <translation>某个面引用的点超出了现有的 %1 个</translation>
    </message>
    <message>
        <source>the mesh is flat, or made of flat pieces, and encloses nothing; give it a thickness</source>
        <translation>网格模型是平的或由平面片组成，没有围成任何体积；请给它加上厚度</translation>
    </message>
    <message>
        <source>a face names point 0, but points count from 1</source>
        <translation>某个面引用了点 0，但点从 1 开始计数</translation>
    </message>
    <message>
        <source>Silt does not read curved surfaces; export them as polygons</source>
        <translation>Silt 不读取曲面；请导出为多边形</translation>
    </message>
    <message>
        <source>Silt does not read the GLB of glTF 1; export it as glTF 2</source>
        <translation>Silt 不读取 glTF 1 的 GLB；请导出为 glTF 2</translation>
    </message>
    <message>
        <source>Silt does not read the glTF extension %1; export it without that</source>
        <translation>Silt 不读取 glTF 扩展 %1；请在导出时不要使用它</translation>
    </message>
    <message>
        <source>it is not valid glTF: %1</source>
        <translation>不是有效的 glTF：%1</translation>
    </message>
    <message>
        <source>it lacks “asset”</source>
        <translation>缺少“asset”</translation>
    </message>
    <message>
        <source>the element “%1” lacks the property “%2”</source>
        <translation>元素“%1”缺少属性“%2”</translation>
    </message>
    <message>
        <source>a type of number</source>
        <translation>数值类型</translation>
    </message>
    <message>
        <source>it does not begin with “ply”, as a PLY file does</source>
        <translation>没有像 PLY 文件那样以“ply”开头</translation>
    </message>
    <message>
        <source>it has more numbers than the header says</source>
        <translation>其数值多于文件头所声明的数量</translation>
    </message>
    <message>
        <source>it holds heights rather than colours; import it as terrain</source>
        <translation>其中是高度而不是颜色；请作为地形导入</translation>
    </message>
    <message>
        <source>it is not a picture in a format that Silt reads: PNG, JPEG, WebP, TIFF, BMP or GIF</source>
        <translation>不是 Silt 能读取的图片格式：PNG、JPEG、WebP、TIFF、BMP 或 GIF</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save it as PNG</source>
        <translation>Silt 不读取 %1 文件；请保存为 PNG</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>the comma in “%1” may mark decimals or thousands; write a point, or nothing</source>
        <translation>“%1”中的逗号可能是小数点，也可能是千位分隔符；请改用句点或去掉它</translation>
    </message>
    <message>
        <source>it ends where %1 should follow</source>
        <translation>在应出现%1的位置结束了</translation>
    </message>
    <message>
        <source>expected %1, but found “%2”</source>
        <translation>应为%1，实际却是“%2”</translation>
    </message>
    <message>
        <source>the film</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>it is named for two outputs</source>
        <translation>被指定给了两个输出</translation>
    </message>
    <message>
        <source>this output would replace it, but Silt did not write it; move it, or choose another name</source>
        <translation>此输出会替换它，但它不是 Silt 写入的；请移走它或另选名称</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>it is a scene, and only a scene may replace it; choose another name</source>
        <translation>这是一个场景，只能由场景替换；请另选名称</translation>
    </message>
    <message>
        <source>it was read as an input, so it is not replaced; choose another name</source>
        <translation>它已作为输入被读取，因此不会被替换；请另选名称</translation>
    </message>
    <message>
        <source>it is part of a scene, so it is not replaced; choose another name</source>
        <translation>它是某个场景的一部分，因此不会被替换；请另选名称</translation>
    </message>
    <message>
        <source>An object was too large or too fast to keep up with its keys, first at tick %1.</source>
        <translation>某个对象过大或过快，跟不上其关键帧，首次出现于第 %1 刻。</translation>
    </message>
    <message>
        <source>Silt does not read %1 files; save heights as PNG, TIFF, ASC or R16, and a mesh as OBJ, STL, PLY or glTF</source>
        <translation>Silt 不读取 %1 文件；请将高度保存为 PNG、TIFF、ASC 或 R16，将网格模型保存为 OBJ、STL、PLY 或 glTF</translation>
    </message>
    <message>
        <source>Heights count from its lowest point, which is at %1 m.</source>
        <translation>高度从其最低点算起，该点位于 %1 m。</translation>
    </message>
    <message>
        <source>A column is at most %1 m wide, so the map is narrower than in life.</source>
        <translation>每列最宽为 %1 m，因此地图比实际更窄。</translation>
    </message>
    <message>
        <source>Terrain: the height of white, or of the highest elevation.</source>
        <translation>地形：白色或最高海拔对应的高度。</translation>
    </message>
    <message>
        <source>Cannot paste: %1</source>
        <translation>无法粘贴：%1</translation>
    </message>
    <message>
        <source>%1: about %2, not drawn</source>
        <translation>%1：约 %2，未绘制</translation>
    </message>
    <message>
        <source>“%1” asks to be exported at each save. May Silt write over these files? A key is only read, or added to.</source>
        <translation>“%1”要求在每次保存时导出。是否允许 Silt 覆盖这些文件？颜色键只会被读取或补充。</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>许可声明</translation>
    </message>
    <message>
        <source>In a plot</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Zoom the ticks</source>
        <translation>缩放刻轴</translation>
    </message>
    <message>
        <source>Zoom the values</source>
        <translation>缩放数值</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Go to the legend</source>
        <translation>转到图例</translation>
    </message>
    <message>
        <source>Switch a curve</source>
        <translation>切换曲线</translation>
    </message>
    <message>
        <source>Show it alone</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Its unit “%1” is no length that Silt knows.</source>
        <translation>其单位“%1”不是 Silt 已知的长度单位。</translation>
    </message>
    <message>
        <source>closed room at %1 atm</source>
        <translation>密闭空间，%1 atm</translation>
    </message>
    <message>
        <source>%1% of its oxygen left</source>
        <translation>剩余氧气 %1%</translation>
    </message>
    <message>
        <source>There were %1 bodies already, so more pieces did not become ones, first at tick %2.</source>
        <translation>已有 %1 个刚体，因此更多的碎块未能成为刚体，首次发生于第 %2 刻。</translation>
    </message>
    <message>
        <source>A loose piece stayed in place at tick %1, as a body has at most %2 cells, and %3 on a side.</source>
        <translation>第 %1 刻有一个松脱的碎块留在了原处，因为刚体最多有 %2 格，每边最多 %3 格。</translation>
    </message>
    <message>
        <source>Water has 1000, and air 1.2. A fixed solid with 0 never falls.</source>
        <translation>水为 1000，空气为 1.2。密度为 0 的固定固体永不掉落。</translation>
    </message>
    <message>
        <source>Ice has 0.03, and rubber 1.2.</source>
        <translation>冰为 0.03，橡胶为 1.2。</translation>
    </message>
    <message>
        <source>Breaks in a blast or a fall</source>
        <translation>可被炸碎或摔碎</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Bodies at tick %1</source>
        <translation>第 %1 刻的刚体</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 turns/s</source>
        <translation>%1 转/秒</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>电机速度</translation>
    </message>
    <message>
        <source>Has a motor</source>
        <translation>带电机</translation>
    </message>
    <message>
        <source>Motor strength</source>
        <translation>电机力量</translation>
    </message>
    <message>
        <source>Limit its strength</source>
        <translation>限制其力量</translation>
    </message>
    <message>
        <source>Otherwise it can lift its body many times over.</source>
        <translation>否则它能举起其刚体重量的许多倍。</translation>
    </message>
    <message>
        <source>Has limits</source>
        <translation>有限位</translation>
    </message>
    <message>
        <source>They count from where it starts.</source>
        <translation>从起始位置算起。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Has a length of its own</source>
        <translation>单独指定长度</translation>
    </message>
    <message>
        <source>Otherwise it is as long as it was drawn.</source>
        <translation>否则以绘制时的长度为准。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>N/m</source>
        <translation>N/m</translation>
    </message>
    <message>
        <source>At 0 it swings on, and at 1 it only just does not swing.</source>
        <translation>为 0 时持续振荡，为 1 时恰好不再振荡。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>0 is right and 90 up.</source>
        <translation>0 为向右，90 为向上。</translation>
    </message>
    <message>
        <source>Positive is clockwise.</source>
        <translation>正值为顺时针。</translation>
    </message>
    <message>
        <source>turns/s</source>
        <translation>转/秒</translation>
    </message>
    <message>
        <source>N·m</source>
        <translation>N·m</translation>
    </message>
    <message>
        <source>Positive is the way of its arrow.</source>
        <translation>正值为箭头所指方向。</translation>
    </message>
    <message>
        <source>cells/s</source>
        <translation>格/秒</translation>
    </message>
    <message>
        <source>N</source>
        <comment>newtons</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Breaks at</source>
        <translation>断裂载荷</translation>
    </message>
    <message>
        <source>A kilogram weighs about 10 N.</source>
        <translation>一千克约重 10 N。</translation>
    </message>
    <message>
        <source>Can break</source>
        <translation>可断裂</translation>
    </message>
    <message>
        <source>It has broken in this run.</source>
        <translation>它已在本次运行中断裂。</translation>
    </message>
    <message>
        <source>It holds nothing. It needs a solid on a loose layer, other than an anchor such as wall.</source>
        <translation>它没有连着任何东西。它需要松散图层上的固体，且不能是墙之类的锚固物。</translation>
    </message>
    <message>
        <source>It does nothing, as both its ends are on the same body.</source>
        <translation>它不起作用，因为两端都在同一个刚体上。</translation>
    </message>
    <message>
        <source>The grab tool needs a run. Press Play first.</source>
        <translation>“抓取”工具只能在运行中使用。请先按“播放”。</translation>
    </message>
    <message>
        <source>There is no body here. A solid becomes one on a loose layer, or when it is cut loose.</source>
        <translation>这里没有刚体。固体位于松散图层上或被切断后才会成为刚体。</translation>
    </message>
    <message>
        <source>Grab</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>请从一端拖到另一端。</translation>
    </message>
    <message>
        <source>In a run, drags a body · let go while it moves to throw it</source>
        <translation>在运行中拖动刚体 · 移动时松开即可抛出</translation>
    </message>
    <message>
        <source>drag a joint to move it</source>
        <translation>拖动连接件可移动它</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Click to pin a body to what is behind it · %1</source>
        <translation>单击可将刚体钉在其后方的物体上 · %1</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Drag from a body to what it hangs on · %1</source>
        <translation>从刚体拖到悬挂它的位置 · %1</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Drag from a body to what it springs from · %1</source>
        <translation>从刚体拖到弹簧的另一端 · %1</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑轨</translation>
    </message>
    <message>
        <source>Drag from a body the way that it is to slide · %1</source>
        <translation>从刚体朝它要滑动的方向拖动 · %1</translation>
    </message>
    <message>
        <source>Solids, and what holds them</source>
        <translation>固体及其支撑</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚固物</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>a solid that is no body</comment>
        <translation>固定</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>支撑点</translation>
    </message>
    <message>
        <source>Load at a contact (N)</source>
        <translation>接触点载荷（N）</translation>
    </message>
    <message>
        <source>body of %1</source>
        <translation>%1 的刚体</translation>
    </message>
    <message>
        <source>Bodies are fixed where they are, and joints are left out.</source>
        <translation>刚体固定在当前位置，关节被省略。</translation>
    </message>
    <message>
        <source>Draw without OpenGL. Scenes in 2D look the same, and those in 3D plainer.</source>
        <translation>不使用 OpenGL 绘制。2D 场景外观不变，3D 场景较为简朴。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>It repeats across the world, in place of the texture.</source>
        <translation>它代替纹理，在整个世界中平铺。</translation>
    </message>
    <message>
        <source>the rows of a pattern have the same length, from 1 to %1</source>
        <translation>图案的各行长度必须相同，为 1 到 %1</translation>
    </message>
    <message>
        <source>a pattern has only the digits 0 to 9 and a to f</source>
        <translation>图案只能包含 0 到 9 和 a 到 f</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>Cells: draw each cell in its plain colour, without light or backdrops.</source>
        <translation>格子：以本色绘制每一格，不含光照和布景。</translation>
    </message>
    <message>
        <source>its property “%1” has to be a colour such as #ff8000</source>
        <translation>其属性“%1”必须是形如 #ff8000 的颜色</translation>
    </message>
    <message>
        <source>backdrops</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>布景已略去。</translation>
    </message>
    <message>
        <source>it is wholly transparent</source>
        <translation>它是完全透明的</translation>
    </message>
    <message>
        <source>a backdrop</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>a backdrop cannot also be loose or a reference</source>
        <translation>布景不能同时是松散图层或参考图层</translation>
    </message>
    <message>
        <source>PNG by Looks, &amp;Unlit…</source>
        <translation>PNG（按外观，无光照）(&amp;U)…</translation>
    </message>
    <message>
        <source>The cells alone, without light, sky or backdrops.</source>
        <translation>只有格子，不含光照、天空和布景。</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Give %1 a Picture</source>
        <translation>为%1设置图片</translation>
    </message>
    <message>
        <source>The picture was scaled down to %1×%2.</source>
        <translation>图片已缩小到 %1×%2。</translation>
    </message>
    <message>
        <source>The picture&apos;s colours were reduced to %1.</source>
        <translation>图片的颜色已减少到 %1 种。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Add &amp;Backdrop Picture…</source>
        <translation>添加布景图片(&amp;B)…</translation>
    </message>
    <message>
        <source>Scenery behind the world or in front of it.</source>
        <translation>位于世界后方或前方的布景。</translation>
    </message>
    <message>
        <source>Add Backdrop Picture</source>
        <translation>添加布景图片</translation>
    </message>
    <message>
        <source>Behind the world</source>
        <translation>世界后方</translation>
    </message>
    <message>
        <source>In front of the world</source>
        <translation>世界前方</translation>
    </message>
    <message>
        <source>Cover the scene</source>
        <translation>铺满场景</translation>
    </message>
    <message>
        <source>Fit inside the scene</source>
        <translation>适应场景</translation>
    </message>
    <message>
        <source>Stretch to the scene</source>
        <translation>拉伸到场景大小</translation>
    </message>
    <message>
        <source>One pixel a cell</source>
        <translation>每格一像素</translation>
    </message>
    <message>
        <source>Repeat across the scene</source>
        <translation>在场景中平铺</translation>
    </message>
    <message>
        <source>The picture has %1×%2 pixels, and the scene %3×%4 cells.</source>
        <translation>图片为 %1×%2 像素，场景为 %3×%4 格。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Sets the sky and the daylight together.</source>
        <translation>同时设置天空和日光。</translation>
    </message>
    <message>
        <source>Light and sky</source>
        <translation>光照和天空</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>At 0, only lamps and what glows give light.</source>
        <translation>为 0 时，只有灯和发光的东西提供光照。</translation>
    </message>
    <message>
        <source>Daylight colour</source>
        <translation>日光颜色</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>At 0 daylight reaches everywhere, and at 1 only what the sky can see.</source>
        <translation>为 0 时日光照到各处，为 1 时只照到看得见天空的地方。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Sky colours</source>
        <translation>天空颜色</translation>
    </message>
    <message>
        <source>From the top to the bottom.</source>
        <translation>从上到下。</translation>
    </message>
    <message>
        <source>Tints</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Whether a material&apos;s texture shows through a tint. Exact suits pictures.</source>
        <translation>材料的纹理是否透过染色显示。“精确”适合图片。</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>带纹理</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Click to place a light, which shows best in little daylight · %1</source>
        <translation>单击放置光源，日光较弱时效果最明显 · %1</translation>
    </message>
    <message>
        <source>Drawing without OpenGL. Scenes in 3D then have no textures or shadows.</source>
        <translation>正在不使用 OpenGL 绘制。此时 3D 场景没有纹理和阴影。</translation>
    </message>
    <message>
        <source>there is no OpenGL context</source>
        <translation>没有 OpenGL 上下文</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as several objects are called “%2”.</source>
        <translation>指向“%1”的连线已断开，因为有多个对象名为“%2”。</translation>
    </message>
    <message>
        <source>The link to “%1” is broken, as no object called “%2” gives a signal.</source>
        <translation>指向“%1”的连线已断开，因为没有名为“%2”的对象发出信号。</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no probe “%2”.</source>
        <translation>“%1”永远不会开启，因为没有探针“%2”。</translation>
    </message>
    <message>
        <source>“%1” never comes on, as there is no goal “%2”.</source>
        <translation>“%1”永远不会开启，因为没有目标“%2”。</translation>
    </message>
    <message>
        <source>“%1” takes no part, as “%2” is the player.</source>
        <translation>“%1”不参与游戏，因为玩家是“%2”。</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>The health that its touch takes. The player has 100.</source>
        <translation>接触它会失去的生命值。玩家有 100 点。</translation>
    </message>
    <message>
        <source>Cannot be breathed</source>
        <translation>不可呼吸</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>投掷</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>A creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>A body</source>
        <translation>刚体</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Before the run</source>
        <translation>运行前</translation>
    </message>
    <message>
        <source>During the run</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>任何时候</translation>
    </message>
    <message>
        <source>What is left over</source>
        <translation>剩余量</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>How high, with the button held and the usual gravity.</source>
        <translation>在通常重力下按住按键能跳多高。</translation>
    </message>
    <message>
        <source>Steps up</source>
        <translation>跨阶高度</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>A pickup gives this much back.</source>
        <translation>拾取物会恢复这么多。</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>屏息</translation>
    </message>
    <message>
        <source>How long it lasts without air.</source>
        <translation>没有空气时能坚持多久。</translation>
    </message>
    <message>
        <source>What its touch takes from the player.</source>
        <translation>接触它时玩家失去的生命值。</translation>
    </message>
    <message>
        <source>Stays near its start</source>
        <translation>留在起点附近</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵图</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>触发者</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>初始为开</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Without a name, all the goals together.</source>
        <translation>不指定名称时，表示全部目标。</translation>
    </message>
    <message>
        <source>Has a lower limit</source>
        <translation>有下限</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>Has an upper limit</source>
        <translation>有上限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>After</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>It is off and on for that long by turns.</source>
        <translation>以该时长交替关闭和开启。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>It stays on once its inputs have come on this often.</source>
        <translation>输入开启达到此次数后保持开启。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Without a link to it, it is a sign that shows this as the player passes.</source>
        <translation>没有连线时，它是一块路牌，在玩家经过时显示这段文字。</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>会用完</translation>
    </message>
    <message>
        <source>Frames in a row</source>
        <translation>每行帧数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Standing, running, jumping, swimming and climbing, as far as it has them.</source>
        <translation>依次为站立、奔跑、跳跃、游泳和攀爬，有几行算几行。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>While the camera follows the player.</source>
        <translation>在镜头跟随玩家时。</translation>
    </message>
    <message>
        <source>Is a puzzle</source>
        <translation>是谜题</translation>
    </message>
    <message>
        <source>The solver acts</source>
        <translation>操作时机</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>计分依据</translation>
    </message>
    <message>
        <source>Full score within</source>
        <translation>满分时限</translation>
    </message>
    <message>
        <source>its property “%1” has to be one of: %2</source>
        <translation>其属性“%1”必须是以下之一：%2</translation>
    </message>
    <message>
        <source>it has fewer pixels than frames</source>
        <translation>它的像素数少于帧数</translation>
    </message>
    <message>
        <source>a tool that paints, throws or sprays needs a material</source>
        <translation>绘制、投掷或喷洒的工具需要一种材料</translation>
    </message>
    <message>
        <source>a player or a creature has at most %1 cells a side</source>
        <translation>玩家或生物每边最多 %1 格</translation>
    </message>
    <message>
        <source>only a powder, a liquid or a gas can be thrown or sprayed</source>
        <translation>只有粉末、液体或气体可以投掷或喷洒</translation>
    </message>
    <message>
        <source>a sprite sheet has at most %1×%1 pixels</source>
        <translation>精灵图最多 %1×%1 像素</translation>
    </message>
    <message>
        <source>The level is won</source>
        <translation>关卡获胜</translation>
    </message>
    <message>
        <source>lost at tick %1</source>
        <translation>在第 %1 刻失败</translation>
    </message>
    <message>
        <source>won only with edits that no player can make</source>
        <translation>仅靠玩家无法进行的编辑才获胜</translation>
    </message>
    <message>
        <source>won at tick %1</source>
        <translation>在第 %1 刻获胜</translation>
    </message>
    <message>
        <source>a solution has only what a player can do</source>
        <translation>解法只能包含玩家能做的操作</translation>
    </message>
    <message>
        <source>The puzzle allows it. Change that in the Scene dock first.</source>
        <translation>谜题允许使用它。请先在“场景”面板中更改。</translation>
    </message>
    <message>
        <source>%1 cannot be fixed, as a tool of “%2” throws or sprays it.</source>
        <translation>%1不能设为固定，因为“%2”的工具会投掷或喷洒它。</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Go to this object</source>
        <translation>转到此对象</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>移除连线</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>New input</source>
        <translation>新输入</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>输出到</translation>
    </message>
    <message>
        <source>All the goals</source>
        <translation>全部目标</translation>
    </message>
    <message>
        <source>An object that gives a signal needs a name, as links go by it.</source>
        <translation>发出信号的对象需要名称，因为连线靠名称识别。</translation>
    </message>
    <message>
        <source>Another object that gives a signal is called “%1” already.</source>
        <translation>已有另一个发出信号的对象名为“%1”。</translation>
    </message>
    <message>
        <source>“%1” gives no signal, so no link can start at it.</source>
        <translation>“%1”不发出信号，因此连线不能从它开始。</translation>
    </message>
    <message>
        <source>“%1” takes no signal, so no link can end at it.</source>
        <translation>“%1”不接收信号，因此连线不能指向它。</translation>
    </message>
    <message>
        <source>Several objects are called “%1”. Rename this one first.</source>
        <translation>有多个对象名为“%1”。请先重命名这一个。</translation>
    </message>
    <message>
        <source>“%1” is linked to “%2” already.</source>
        <translation>“%1”已连接到“%2”。</translation>
    </message>
    <message>
        <source>An object has at most %1 inputs.</source>
        <translation>一个对象最多有 %1 个输入。</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制%1</translation>
    </message>
    <message>
        <source>“%1” is removed, and so are its links.</source>
        <translation>已移除“%1”及其连线。</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>将%1连接到%2</translation>
    </message>
    <message>
        <source>Unlink %1 from %2</source>
        <translation>断开%1与%2</translation>
    </message>
    <message>
        <source>Characters and items</source>
        <translation>角色与物品</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Runs, jumps and swims; its signal is on while it is dead</source>
        <translation>会跑、跳和游泳；死亡期间信号开启</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Patrols and hurts the player; its signal comes on when it dies</source>
        <translation>巡逻并伤害玩家；死亡时信号开启</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>The player climbs it</source>
        <translation>玩家可以攀爬</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Once it is touched, the player comes back here</source>
        <translation>触碰后，玩家会在此重生</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>拾取物</translation>
    </message>
    <message>
        <source>Gives health or tools; its signal comes on when it is taken</source>
        <translation>提供生命或工具；被拾取时信号开启</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Wins the level when the player enters; a link unlocks it</source>
        <translation>玩家进入即获胜；可由连线解锁</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>感应区</translation>
    </message>
    <message>
        <source>On while the player, a creature or a body is inside</source>
        <translation>玩家、生物或刚体在内时开启</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>The player switches it on and off</source>
        <translation>由玩家开启和关闭</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>压力板</translation>
    </message>
    <message>
        <source>On while something rests on it</source>
        <translation>有东西压在上面时开启</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>触点</translation>
    </message>
    <message>
        <source>On when a spark reaches its cells</source>
        <translation>电火花到达其格子时开启</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>定时器</translation>
    </message>
    <message>
        <source>Comes on after a time, once or again and again</source>
        <translation>一段时间后开启，可单次或反复</translation>
    </message>
    <message>
        <source>Probe trigger</source>
        <translation>探针触发器</translation>
    </message>
    <message>
        <source>On while the value of a probe is within limits</source>
        <translation>探针的值在范围内时开启</translation>
    </message>
    <message>
        <source>Goal trigger</source>
        <translation>目标触发器</translation>
    </message>
    <message>
        <source>On when a goal is met</source>
        <translation>目标达成时开启</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>On while all its inputs are on</source>
        <translation>所有输入都开启时开启</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>On while any of its inputs is on</source>
        <translation>任一输入开启时开启</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>非</translation>
    </message>
    <message>
        <source>On while none of its inputs is on</source>
        <translation>没有输入开启时开启</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延时</translation>
    </message>
    <message>
        <source>Passes its input on after a time</source>
        <translation>一段时间后传出其输入</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Comes on once its inputs have come on often enough</source>
        <translation>输入开启足够次数后开启</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>Blows air; a link switches it</source>
        <translation>吹动空气；可由连线开关</translation>
    </message>
    <message>
        <source>Sparker</source>
        <translation>打火器</translation>
    </message>
    <message>
        <source>Sends a spark into the conductors in its box</source>
        <translation>向框内的导体送出电火花</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Goes off when its input comes on</source>
        <translation>输入开启时引爆</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Shows a line of text; without a link it is a sign</source>
        <translation>显示一行文字；没有连线时是路牌</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Wins the level when its input comes on</source>
        <translation>输入开启时关卡获胜</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Loses the level when its input comes on</source>
        <translation>输入开启时关卡失败</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Puzzle region</source>
        <translation>谜题区域</translation>
    </message>
    <message>
        <source>Where the solver of a puzzle may act</source>
        <translation>解谜者可以操作的地方</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>添加工具</translation>
    </message>
    <message>
        <source>Allow a Tool</source>
        <translation>允许一种工具</translation>
    </message>
    <message>
        <source>Remove the tool below</source>
        <translation>移除下方的工具</translation>
    </message>
    <message>
        <source>When it is played</source>
        <translation>游玩时</translation>
    </message>
    <message>
        <source>Choose a Sprite Sheet</source>
        <translation>选择精灵图</translation>
    </message>
    <message>
        <source>Export the Sprite Sheet</source>
        <translation>导出精灵图</translation>
    </message>
    <message>
        <source>The sprite sheet could not be exported.</source>
        <translation>无法导出精灵图。</translation>
    </message>
    <message>
        <source>Use the Built-in Sprite</source>
        <translation>使用内置精灵图</translation>
    </message>
    <message>
        <source>Type of object</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>Object to Place</source>
        <translation>要放置的对象</translation>
    </message>
    <message>
        <source>Let go on the object that is to follow the signal.</source>
        <translation>请在要接收信号的对象上松开。</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>放置对象</translation>
    </message>
    <message>
        <source>Click or drag to place · drag any object to move it · right removes · Shift places on top</source>
        <translation>单击或拖动以放置 · 拖动任意对象可移动 · 右键移除 · Shift 叠放</translation>
    </message>
    <message>
        <source>Link Objects</source>
        <translation>连接对象</translation>
    </message>
    <message>
        <source>Drag from a trigger to what it sets off · right-click an arrow to remove it</source>
        <translation>从触发器拖到它要触发的对象 · 右键单击箭头可移除</translation>
    </message>
    <message>
        <source>Click where the player should start.</source>
        <translation>请点击玩家的起点。</translation>
    </message>
    <message>
        <source>&amp;Watch the Solution</source>
        <translation>观看解法(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep Last Play as the Solution</source>
        <translation>将上次游玩保留为解法(&amp;K)</translation>
    </message>
    <message>
        <source>It has to be a win from the start of the level as it is now.</source>
        <translation>必须是从当前关卡的起点开始并获胜的游玩。</translation>
    </message>
    <message>
        <source>&amp;Forget the Solution</source>
        <translation>丢弃解法(&amp;F)</translation>
    </message>
    <message>
        <source>Forget Solution</source>
        <translation>丢弃解法</translation>
    </message>
    <message>
        <source>Open the &amp;Solution as a Run</source>
        <translation>将解法作为运行打开(&amp;S)</translation>
    </message>
    <message>
        <source>Open Solution</source>
        <translation>打开解法</translation>
    </message>
    <message>
        <source>Open &amp;Last Play as a Run</source>
        <translation>将上次游玩作为运行打开(&amp;L)</translation>
    </message>
    <message>
        <source>Open Last Play</source>
        <translation>打开上次游玩</translation>
    </message>
    <message>
        <source>Show Last Pla&amp;y</source>
        <translation>显示上次游玩(&amp;Y)</translation>
    </message>
    <message>
        <source>Draw the path that was walked, and the places of deaths.</source>
        <translation>画出走过的路线和死亡的位置。</translation>
    </message>
    <message>
        <source>Play Le&amp;vel</source>
        <translation>游玩关卡(&amp;V)</translation>
    </message>
    <message>
        <source>Fill the window with the level, and play it. Esc comes back.</source>
        <translation>让关卡占满窗口并开始游玩。按 Esc 返回。</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>从此处游玩(&amp;H)</translation>
    </message>
    <message>
        <source>Start with the player&apos;s feet at the pointer.</source>
        <translation>以指针处作为玩家的落脚点开始。</translation>
    </message>
    <message>
        <source>Solutio&amp;n</source>
        <translation>解法(&amp;N)</translation>
    </message>
    <message>
        <source>Ke&amp;ys for Playing…</source>
        <translation>游玩按键(&amp;Y)…</translation>
    </message>
    <message>
        <source>Runs back without a signal</source>
        <translation>无信号时反向运转</translation>
    </message>
    <message>
        <source>Start on an object that gives a signal, such as a lever or a zone. The frame of a probe or a region is not one.</source>
        <translation>请从发出信号的对象开始，例如拉杆或感应区。探针或谜题区域的边框不是这类对象。</translation>
    </message>
    <message>
        <source>The level cannot be won, as none of its goals has an end.</source>
        <translation>此关卡无法获胜，因为它的目标都没有结束时间。</translation>
    </message>
    <message>
        <source>Check that the solution still wins.</source>
        <translation>请检查解法是否仍能获胜。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The solution could not be checked.</source>
        <translation>无法检查解法。</translation>
    </message>
    <message>
        <source>The solution still wins.</source>
        <translation>解法仍能获胜。</translation>
    </message>
    <message>
        <source>The solution fails. Watch it to see where.</source>
        <translation>解法失败。观看解法可找出失败之处。</translation>
    </message>
    <message>
        <source>&amp;Check the Solution</source>
        <translation>检查解法(&amp;C)</translation>
    </message>
    <message>
        <source>the player died at (%1, %2) at tick %3</source>
        <translation>玩家于第 %3 刻死在 (%1, %2)</translation>
    </message>
    <message>
        <source>the player was at (%1, %2) in the end</source>
        <translation>玩家最后位于 (%1, %2)</translation>
    </message>
    <message>
        <source>First screen, %1 × %2</source>
        <translation>第一屏，%1 × %2</translation>
    </message>
    <message>
        <source>The solution fails. Its path is drawn over the level.</source>
        <translation>解法失败。其路径已绘制在关卡上。</translation>
    </message>
    <message>
        <source>it holds no play of a level</source>
        <translation>其中没有关卡的游玩记录</translation>
    </message>
    <message>
        <source>it has no player and is no puzzle</source>
        <translation>它没有玩家，也不是谜题</translation>
    </message>
    <message>
        <source>Check the play that is saved in this file, in place of the level&apos;s solution.</source>
        <translation>检查此文件中保存的游玩记录，而不是关卡的解法。</translation>
    </message>
    <message>
        <source>Web page: the name of the game.</source>
        <translation>网页：游戏的名称。</translation>
    </message>
    <message>
        <source>Web page: give a palette and a brush, also in a level.</source>
        <translation>网页：提供材料板和画笔，关卡中也提供。</translation>
    </message>
    <message>
        <source>Web page: the materials that a sandbox offers, separated by commas.</source>
        <translation>网页：沙盒提供的材料，以逗号分隔。</translation>
    </message>
    <message>
        <source>only a web page (.html) takes several scenes</source>
        <translation>只有网页（.html）可以包含多个场景</translation>
    </message>
    <message>
        <source>Write a scene as a picture, a table, a map, a mesh, a web page or a pack.</source>
        <translation>将场景写为图片、表格、地图、网格、网页或关卡包。</translation>
    </message>
    <message>
        <source>a cell scene exports to a .png, .tmx, .csv, .html or .siltpack file</source>
        <translation>单元格场景可导出为 .png、.tmx、.csv、.html 或 .siltpack 文件</translation>
    </message>
    <message>
        <source>its play lasts longer than the %1 hours that are checked</source>
        <translation>其游玩时长超过了可检查的 %1 小时</translation>
    </message>
    <message>
        <source>its cells and backdrops take more than the %1 MiB that a pack can hold</source>
        <translation>其单元格和布景超过了关卡包可容纳的 %1 MiB</translation>
    </message>
    <message>
        <source>only a scene of 2D cells can become a web page or a pack</source>
        <translation>只有 2D 单元格场景才能制成网页或关卡包</translation>
    </message>
    <message>
        <source>it cannot be packed: %1</source>
        <translation>无法打包：%1</translation>
    </message>
    <message>
        <source>a web page holds at most %1 levels</source>
        <translation>一个网页最多包含 %1 个关卡</translation>
    </message>
    <message>
        <source>Nothing to link</source>
        <translation>没有可连接的对象</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>最近使用的颜色 %1</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>选择颜色…</translation>
    </message>
    <message>
        <source>Paint in Colour</source>
        <translation>用颜色绘制</translation>
    </message>
    <message>
        <source>Choosing a material switches it off.</source>
        <translation>选择材料后会关闭。</translation>
    </message>
    <message>
        <source>The colour to paint in. Choosing a material brings back its own.</source>
        <translation>绘制所用的颜色。选择材料后恢复其本色。</translation>
    </message>
    <message>
        <source>Paint Backdrops as Seen</source>
        <translation>按所见绘制布景</translation>
    </message>
    <message>
        <source>A backdrop behind the world keeps its parallax while you paint on it.</source>
        <translation>在世界后方的布景上绘制时，它保持视差。</translation>
    </message>
    <message>
        <source>Takes the material and colour you click · so does a middle click, with any tool</source>
        <translation>拾取所点的材料和颜色 · 使用任何工具时，单击中键也可拾取</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>游戏名称</translation>
    </message>
    <message>
        <source>Without one, the page has the level&apos;s title.</source>
        <translation>留空时，网页使用关卡的标题。</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>游玩方式</translation>
    </message>
    <message>
        <source>A level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>A sandbox, with a palette and a brush</source>
        <translation>沙盒，带材料板和画笔</translation>
    </message>
    <message>
        <source>All the materials</source>
        <translation>所有材料</translation>
    </message>
    <message>
        <source>Those that are in the world</source>
        <translation>世界中已有的材料</translation>
    </message>
    <message>
        <source>Then come</source>
        <translation>后续关卡</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt 场景 (*.silt *.json)</translation>
    </message>
    <message>
        <source>Add a Level…</source>
        <translation>添加关卡…</translation>
    </message>
    <message>
        <source>Remove the Last</source>
        <translation>移除最后一个</translation>
    </message>
    <message>
        <source>One file that plays in a browser, with no server. Several levels get a menu.</source>
        <translation>一个无需服务器即可在浏览器中游玩的文件。多个关卡会有菜单。</translation>
    </message>
    <message>
        <source>&amp;Web Page…</source>
        <translation>网页(&amp;W)…</translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser.</source>
        <translation>任何人都能在浏览器中游玩的单个文件。</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>&amp;Pack for the C Library…</source>
        <translation>用于 C 库的关卡包(&amp;P)…</translation>
    </message>
    <message>
        <source>The level with its physics, for a game that uses libsilt.</source>
        <translation>关卡及其物理，供使用 libsilt 的游戏使用。</translation>
    </message>
    <message>
        <source>Packs (*.siltpack)</source>
        <translation>关卡包 (*.siltpack)</translation>
    </message>
    <message>
        <source>a project is exported to an .html file, or without -o as its settings say</source>
        <translation>项目可导出为 .html 文件，不带 -o 时则按其设置导出</translation>
    </message>
    <message>
        <source>Scenes to open, or files to import.</source>
        <translation>要打开的场景，或要导入的文件。</translation>
    </message>
    <message>
        <source>A scene holds at most %1 types.</source>
        <translation>一个场景最多容纳 %1 个类型。</translation>
    </message>
    <message>
        <source>a scene with a “palette” extends nothing</source>
        <translation>带有“palette”的场景不能扩展其他库</translation>
    </message>
    <message>
        <source>A field of “%1” has no name.</source>
        <translation>“%1”的一个字段没有名称。</translation>
    </message>
    <message>
        <source>Names that begin with “silt.” are kept for Silt.</source>
        <translation>以“silt.”开头的名称保留给 Silt。</translation>
    </message>
    <message>
        <source>“%1” has two fields called “%2”.</source>
        <translation>“%1”有两个名为“%2”的字段。</translation>
    </message>
    <message>
        <source>The field “%1” of “%2” needs from 1 to %3 different choices, with no comma in any.</source>
        <translation>“%2”的字段“%1”需要 1 到 %3 个不同的选项，且都不含逗号。</translation>
    </message>
    <message>
        <source>A type has no name.</source>
        <translation>有一个类型没有名称。</translation>
    </message>
    <message>
        <source>“%1” is the name of one of Silt’s own types.</source>
        <translation>“%1”是 Silt 内置类型的名称。</translation>
    </message>
    <message>
        <source>Two types are called “%1”.</source>
        <translation>有两个类型都叫“%1”。</translation>
    </message>
    <message>
        <source>Cells: write a Tiled map with a tile for each cell, even if the scene came from one.</source>
        <translation>单元格：写出每个单元格一个图块的 Tiled 地图，即使场景来自 Tiled 地图。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a backdrop</source>
        <translation>--%1 不适用于布景</translation>
    </message>
    <message>
        <source>Make a backdrop of the picture, or of each of its layers.</source>
        <translation>把图片或它的每个图层做成布景。</translation>
    </message>
    <message>
        <source>Tiled and LDtk: this many cells across a tile. The default is one a pixel.</source>
        <translation>Tiled 和 LDtk：每个图块横向的单元格数。默认为每像素一个。</translation>
    </message>
    <message>
        <source>Tiled and LDtk: read tilesets from outside the file&apos;s folder.</source>
        <translation>Tiled 和 LDtk：读取文件所在文件夹之外的图块集。</translation>
    </message>
    <message>
        <source>LDtk: the level, by its name or its position from 1. The default is the first.</source>
        <translation>LDtk：关卡的名称，或从 1 开始的序号。默认为第一个。</translation>
    </message>
    <message>
        <source>Have the studio reload the layers whenever the file changes.</source>
        <translation>文件变化时让工作室重新加载图层。</translation>
    </message>
    <message>
        <source>it no longer has layers</source>
        <translation>它不再含有图层</translation>
    </message>
    <message>
        <source>pictures of entities</source>
        <translation>实体的图片</translation>
    </message>
    <message>
        <source>it is from before LDtk 0.8; save it with a newer one</source>
        <translation>它来自 LDtk 0.8 之前的版本；请用较新的版本保存</translation>
    </message>
    <message>
        <source>values that their layer no longer has</source>
        <translation>其图层已不再定义的值</translation>
    </message>
    <message>
        <source>tiles without a picture</source>
        <translation>没有图片的图块</translation>
    </message>
    <message>
        <source>fields of the level</source>
        <translation>关卡的字段</translation>
    </message>
    <message>
        <source>the sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>background picture</source>
        <translation>背景图片</translation>
    </message>
    <message>
        <source>tints, and a backdrop</source>
        <translation>染色和布景</translation>
    </message>
    <message>
        <source>the level&apos;s file is missing</source>
        <translation>缺少关卡的文件</translation>
    </message>
    <message>
        <source>other levels</source>
        <translation>其他关卡</translation>
    </message>
    <message>
        <source>This is the first of its levels. Choose one with --level: %1.</source>
        <translation>这是其中的第一个关卡。可用 --level 选择：%1。</translation>
    </message>
    <message>
        <source>it is one level of LDtk, without its definitions; import its project, and choose the level</source>
        <translation>它是不含定义的单个 LDtk 关卡；请导入其项目并选择该关卡</translation>
    </message>
    <message>
        <source>it is not a project of LDtk</source>
        <translation>它不是 LDtk 项目</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>项目中没有关卡</translation>
    </message>
    <message>
        <source>it has no level “%1”; the nearest are %2</source>
        <translation>其中没有关卡“%1”；最接近的是 %2</translation>
    </message>
    <message>
        <source>the project has no definition with this uid</source>
        <translation>项目中没有此 uid 的定义</translation>
    </message>
    <message>
        <source>frames after the first</source>
        <translation>第一帧之后的帧</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>a tile of %1 has a property “silt.cells” that does not describe its cells</source>
        <translation>%1 的某个图块的属性“silt.cells”没有正确描述其单元格</translation>
    </message>
    <message>
        <source>the changed tiles come to more than %1 megapixels</source>
        <translation>更改过的图块合计超过 %1 百万像素</translation>
    </message>
    <message>
        <source>%1 is missing, so it is left out.</source>
        <translation>缺少 %1，已略去。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>The image layer “%1” keeps its own picture.</source>
        <translation>图像图层“%1”保留其原有的图片。</translation>
    </message>
    <message>
        <source>Cells&apos; own temperatures are left out.</source>
        <translation>单元格自身的温度已略去。</translation>
    </message>
    <message>
        <source>the scene&apos;s record of it is damaged</source>
        <translation>场景中关于它的记录已损坏</translation>
    </message>
    <message>
        <source>the points have to begin within %1 cells of the origin, and lie no further apart</source>
        <translation>各点须始于距原点 %1 格以内，且彼此相距不得更远</translation>
    </message>
    <message>
        <source>the scene has no material “%1” for a rule to use</source>
        <translation>场景中没有可供规则使用的材料“%1”</translation>
    </message>
    <message>
        <source>“%1” is not among the field’s choices</source>
        <translation>“%1”不在该字段的选项中</translation>
    </message>
    <message>
        <source>there is no type “%1”</source>
        <translation>没有类型“%1”</translation>
    </message>
    <message>
        <source>the object’s type has no such field</source>
        <translation>该对象的类型没有这个字段</translation>
    </message>
    <message>
        <source>it has a type of cel that Silt does not know; save it as PNG</source>
        <translation>它含有 Silt 不认识的单元帧类型；请另存为 PNG</translation>
    </message>
    <message>
        <source>a tileset of it lies in another file; save it with its tiles</source>
        <translation>它的某个图块集位于另一个文件中；请连同图块一起保存</translation>
    </message>
    <message>
        <source>its layers are beyond the limit of %1 megapixels in all</source>
        <translation>它的图层合计超过了 %1 百万像素的上限</translation>
    </message>
    <message>
        <source>it is not a file of Aseprite</source>
        <translation>它不是 Aseprite 文件</translation>
    </message>
    <message>
        <source>groups go at most %1 deep</source>
        <translation>组最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>group %1 has to be listed in &quot;groups&quot;, before any group that is in it</source>
        <translation>组 %1 必须列在 &quot;groups&quot; 中，且位于其包含的任何组之前</translation>
    </message>
    <message>
        <source>it is a project, and this takes one scene</source>
        <translation>这是一个项目，而此处需要单个场景</translation>
    </message>
    <message>
        <source>it lies outside the project&apos;s folder</source>
        <translation>它位于项目文件夹之外</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>it is not a Silt project: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>这不是 Silt 项目：&quot;format&quot; 必须为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is listed twice</source>
        <translation>它被列出了两次</translation>
    </message>
    <message>
        <source>it lies more than %1 folders below the project&apos;s</source>
        <translation>它比项目文件夹深 %1 层以上</translation>
    </message>
    <message>
        <source>it is in the project already</source>
        <translation>它已在项目中</translation>
    </message>
    <message>
        <source>a project holds at most %1 levels</source>
        <translation>一个项目最多包含 %1 个关卡</translation>
    </message>
    <message>
        <source>the opacity of a backdrop goes in &quot;backdrop&quot;</source>
        <translation>布景的不透明度应写在 &quot;backdrop&quot; 中</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so one&apos;s export would replace the other&apos;s</source>
        <translation>%1 与 %2 同名，导出的文件会相互覆盖</translation>
    </message>
    <message>
        <source>it has no levels</source>
        <translation>它没有关卡</translation>
    </message>
    <message>
        <source>its settings ask for no export</source>
        <translation>其设置未要求任何导出</translation>
    </message>
    <message>
        <source>exports need a folder of their own, without the project or a level in it</source>
        <translation>导出需要单独的文件夹，其中不能有项目或关卡</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>Tiled Map, a Tile &amp;a Cell…</source>
        <translation>Tiled 地图（每格一个图块）(&amp;A)…</translation>
    </message>
    <message>
        <source>Without the tilesets of the map that the scene came from.</source>
        <translation>不使用场景来源地图的图块集。</translation>
    </message>
    <message>
        <source>With the layers and the objects. A map from Tiled keeps its own tiles.</source>
        <translation>包含图层和对象。来自 Tiled 的地图保留其原有的图块。</translation>
    </message>
    <message>
        <source>Click in the open, where the surface should be.</source>
        <translation>请在空处点击液面应在的位置。</translation>
    </message>
    <message>
        <source>The basin leaks: at this level it runs out to the scene&apos;s edge at %1, %2. Click lower, or Shift-click to fill all of that.</source>
        <translation>洼地会漏：在此高度会流到场景边缘 %1, %2。请点击更低处，或按住 Shift 点击以全部填满。</translation>
    </message>
    <message>
        <source>The scene has no materials.</source>
        <translation>场景没有材料。</translation>
    </message>
    <message>
        <source>&amp;Hills…</source>
        <translation>山丘(&amp;H)…</translation>
    </message>
    <message>
        <source>Rolling ground, with a cover of soil.</source>
        <translation>覆有土层的起伏地面。</translation>
    </message>
    <message>
        <source>&amp;Caves…</source>
        <translation>洞穴(&amp;C)…</translation>
    </message>
    <message>
        <source>Chambers and passages that are all joined.</source>
        <translation>彼此连通的洞室和通道。</translation>
    </message>
    <message>
        <source>&amp;Strata…</source>
        <translation>岩层(&amp;S)…</translation>
    </message>
    <message>
        <source>Folded bands in the rock that is there.</source>
        <translation>现有岩石中的褶皱条带。</translation>
    </message>
    <message>
        <source>&amp;Veins…</source>
        <translation>矿脉(&amp;V)…</translation>
    </message>
    <message>
        <source>Branching ore in the rock that is there.</source>
        <translation>现有岩石中分叉的矿石。</translation>
    </message>
    <message>
        <source>Sc&amp;atter…</source>
        <translation>散布(&amp;A)…</translation>
    </message>
    <message>
        <source>Pebbles, boulders or pockets.</source>
        <translation>卵石、巨石或矿囊。</translation>
    </message>
    <message>
        <source>&amp;Roughen Outline…</source>
        <translation>粗糙化轮廓(&amp;R)…</translation>
    </message>
    <message>
        <source>S&amp;mooth Outline…</source>
        <translation>平滑轮廓(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose a rule layer in the Layers dock first.</source>
        <translation>请先在图层面板中选择一个规则图层。</translation>
    </message>
    <message>
        <source>Add &amp;Grass on Soil…</source>
        <translation>在土上添加草(&amp;G)…</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Add &amp;Moss by Water…</source>
        <translation>在水边添加苔藓(&amp;M)…</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>苔藓</translation>
    </message>
    <message>
        <source>Add &amp;Stalactites…</source>
        <translation>添加钟乳石(&amp;S)…</translation>
    </message>
    <message>
        <source>Stalactites</source>
        <translation>钟乳石</translation>
    </message>
    <message>
        <source>&amp;Add Rule Layer…</source>
        <translation>添加规则图层(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules…</source>
        <translation>编辑规则(&amp;E)…</translation>
    </message>
    <message>
        <source>Turn Rules into &amp;Paint</source>
        <translation>将规则转为绘制内容(&amp;P)</translation>
    </message>
    <message>
        <source>Keeps the layer&apos;s cells as they are, to be edited by hand.</source>
        <translation>保留图层的格子，以便手动编辑。</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>正在沉降…</translation>
    </message>
    <message>
        <source>The scene could not be settled.</source>
        <translation>无法沉降场景。</translation>
    </message>
    <message>
        <source>Everything is at rest already.</source>
        <translation>一切都已静止。</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>沉降</translation>
    </message>
    <message>
        <source>It came to rest after %1 ticks.</source>
        <translation>在 %1 刻后静止。</translation>
    </message>
    <message>
        <source>Some of it still moves after %1 ticks. Settle again to go on.</source>
        <translation>%1 刻后仍有部分在运动。再次沉降可继续。</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Rule &amp;Layers</source>
        <translation>规则图层(&amp;L)</translation>
    </message>
    <message>
        <source>Se&amp;ttle</source>
        <translation>沉降(&amp;T)</translation>
    </message>
    <message>
        <source>Lets everything fall and flow until it rests, and keeps the result.</source>
        <translation>让一切下落、流动直至静止，并保留结果。</translation>
    </message>
    <message>
        <source>There is no such solid here to work on. Paint some, or make hills first.</source>
        <translation>这里没有这种固体。请先绘制一些，或先生成山丘。</translation>
    </message>
    <message>
        <source>This changes no outline of a solid on the current layer.</source>
        <translation>这不会改变当前图层上任何固体的轮廓。</translation>
    </message>
    <message>
        <source>Fill the area first</source>
        <translation>先填充区域</translation>
    </message>
    <message>
        <source>Otherwise the caves are cut into the solid that is there.</source>
        <translation>否则洞穴会开凿在现有的固体中。</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填充材料</translation>
    </message>
    <message>
        <source>Chamber size</source>
        <translation>洞室大小</translation>
    </message>
    <message>
        <source>A player can walk through</source>
        <translation>玩家可以走通</translation>
    </message>
    <message>
        <source>A player of 6×16 cells, with the usual jump, can get everywhere and back.</source>
        <translation>6×16 格的玩家凭默认跳跃即可到达各处并返回。</translation>
    </message>
    <message>
        <source>Covered with</source>
        <translation>覆盖材料</translation>
    </message>
    <message>
        <source>Steep slopes stay bare.</source>
        <translation>陡坡保持裸露。</translation>
    </message>
    <message>
        <source>Depth of cover</source>
        <translation>覆盖深度</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>地面高度</translation>
    </message>
    <message>
        <source>Height of hills</source>
        <translation>山丘高度</translation>
    </message>
    <message>
        <source>Width of hills</source>
        <translation>山丘宽度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>These hills change nothing. Try another seed.</source>
        <translation>这些山丘没有带来变化。请换一个种子。</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Any solid</source>
        <translation>任意固体</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>The bands are tints, which change nothing in a run.</source>
        <translation>条带只是着色，不影响运行。</translation>
    </message>
    <message>
        <source>Seams of</source>
        <translation>夹层材料</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>褶皱</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>On the ground</source>
        <translation>在地面上</translation>
    </message>
    <message>
        <source>Inside solids</source>
        <translation>在固体内</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>在空处</translation>
    </message>
    <message>
        <source>No lump finds a place here. Choose another place, or a greater amount.</source>
        <translation>这里放不下任何块体。请换个位置，或增加数量。</translation>
    </message>
    <message>
        <source>Depth of bumps</source>
        <translation>凹凸深度</translation>
    </message>
    <message>
        <source>Width of bumps</source>
        <translation>凹凸宽度</translation>
    </message>
    <message>
        <source>Whatever is thinner than this goes.</source>
        <translation>比这更薄的部分会消失。</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>相同的种子得到相同的结果。</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>换一个种子(&amp;A)</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The layer could not be changed.</source>
        <translation>无法更改图层。</translation>
    </message>
    <message>
        <source>This works on the design. Stop the run first.</source>
        <translation>此操作作用于设计。请先停止运行。</translation>
    </message>
    <message>
        <source>Facing the sky</source>
        <translation>朝向天空</translation>
    </message>
    <message>
        <source>Tops</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>Undersides</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>所有面</translation>
    </message>
    <message>
        <source>Coat</source>
        <translation>覆层</translation>
    </message>
    <message>
        <source>Crust</source>
        <translation>硬壳</translation>
    </message>
    <message>
        <source>Blades</source>
        <translation>草叶</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>A later rule paints over an earlier one.</source>
        <translation>后面的规则会覆盖前面的规则。</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Apply Earlier</source>
        <translation>提前应用</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Grows on</source>
        <translation>生长于</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Only near</source>
        <translation>仅靠近</translation>
    </message>
    <message>
        <source>A coat goes into the solid. The others grow out of it.</source>
        <translation>覆层深入固体，其他形状向外生长。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>What it grows on</source>
        <translation>与所附着的相同</translation>
    </message>
    <message>
        <source>Has a colour of its own</source>
        <translation>使用自己的颜色</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Add Rule Layer</source>
        <translation>添加规则图层</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已沉降</translation>
    </message>
    <message>
        <source>Give liquids and gases the look of their tiles</source>
        <translation>让液体和气体采用其图块的外观</translation>
    </message>
    <message>
        <source>Stay linked to the file</source>
        <translation>保持与文件的链接</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>其他程序保存该文件时，图层会重新加载。</translation>
    </message>
    <message>
        <source>No object</source>
        <translation>无对象</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>Own type</source>
        <translation>自定义类型</translation>
    </message>
    <message>
        <source>%1 Objects</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>Select some objects first.</source>
        <translation>请先选择一些对象。</translation>
    </message>
    <message>
        <source>The objects are removed, and so are their links.</source>
        <translation>已移除这些对象及其连接。</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>排列对象</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>对齐%1</translation>
    </message>
    <message>
        <source>Select at least %1 objects first.</source>
        <translation>请先选择至少 %1 个对象。</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>分布%1</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Middles in a Column</source>
        <translation>中心对齐成一列</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>顶对齐</translation>
    </message>
    <message>
        <source>Align Middles in a Row</source>
        <translation>中心对齐成一行</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>底对齐</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Snap Objects to Grid</source>
        <translation>将对象吸附到网格</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>吸附%1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>An object that is referred to needs a name that no other has.</source>
        <translation>被引用的对象需要一个独有的名称。</translation>
    </message>
    <message>
        <source>It has to have from %1 to %2 points.</source>
        <translation>它必须有 %1 到 %2 个点。</translation>
    </message>
    <message>
        <source>Its points would lie too far out.</source>
        <translation>它的点会超出太远。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Own types</source>
        <translation>自定义类型</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>on or off</comment>
        <translation>开关</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>first, second</source>
        <translation>第一, 第二</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>新类型</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>A type is a sort of object that your game knows, such as a chest. Click + to add one.</source>
        <translation>类型是你的游戏认识的一类对象，例如宝箱。点击 + 添加一个。</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Each object of the type has a value for each field.</source>
        <translation>该类型的每个对象在每个字段上都有一个值。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Put commas between them.</source>
        <translation>用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>It counts from the object’s upper left corner.</source>
        <translation>从对象的左上角算起。</translation>
    </message>
    <message>
        <source>Objects that will lose their type and its values: %1</source>
        <translation>将失去类型及其值的对象：%1</translation>
    </message>
    <message>
        <source>Edit Object Types</source>
        <translation>编辑对象类型</translation>
    </message>
    <message>
        <source>The selection is empty on all unlocked layers.</source>
        <translation>选区在所有未锁定的图层上都是空的。</translation>
    </message>
    <message>
        <source>A reference goes by name. Give that object a name of its own first.</source>
        <translation>引用按名称查找。请先给该对象一个独有的名称。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑%1</translation>
    </message>
    <message>
        <source>The objects are hidden.</source>
        <translation>对象已隐藏。</translation>
    </message>
    <message>
        <source>Select All Objects</source>
        <translation>选择所有对象</translation>
    </message>
    <message>
        <source>All Layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>A selection takes the cells of all visible, unlocked layers and the objects among them, and not only those of the current layer.</source>
        <translation>选区包含所有可见且未锁定图层的格子及其中的对象，而不只是当前图层。</translation>
    </message>
    <message>
        <source>Fill Basin</source>
        <translation>填充洼地</translation>
    </message>
    <message>
        <source>Click where the surface should be · Shift fills up to the scene&apos;s edges too</source>
        <translation>点击液面应在的位置 · Shift 可一直填到场景边缘</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Click or drag a box · Shift adds · right subtracts · drag or the arrow keys move</source>
        <translation>点击或拖出方框 · Shift 添加 · 右键减去 · 拖动或方向键移动</translation>
    </message>
    <message>
        <source>Click each point · double-click or Enter ends · then drag a point, or right-click to remove it</source>
        <translation>点击每个点 · 双击或 Enter 结束 · 之后可拖动点，或右键移除</translation>
    </message>
    <message>
        <source>Polygon Object</source>
        <translation>多边形对象</translation>
    </message>
    <message>
        <source>Groups go at most %1 deep.</source>
        <translation>组最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>The group “%1” is locked.</source>
        <translation>组“%1”已锁定。</translation>
    </message>
    <message>
        <source>The group “%1” is hidden.</source>
        <translation>组“%1”已隐藏。</translation>
    </message>
    <message>
        <source>Rules make the layer “%1”. Paint on a layer under it.</source>
        <translation>图层“%1”由规则生成。请在其下方的图层上绘制。</translation>
    </message>
    <message>
        <source>the name of a project&apos;s file ends in %1</source>
        <translation>项目文件名应以 %1 结尾</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Export All writes</source>
        <translation>“全部导出”将写出</translation>
    </message>
    <message>
        <source>One web page with all the levels</source>
        <translation>包含所有关卡的一个网页</translation>
    </message>
    <message>
        <source>A pack of each level, for the C library</source>
        <translation>每个关卡一个包，供 C 库使用</translation>
    </message>
    <message>
        <source>A picture of each</source>
        <translation>每个关卡一张图片</translation>
    </message>
    <message>
        <source>A Tiled map of each</source>
        <translation>每个关卡一张 Tiled 地图</translation>
    </message>
    <message>
        <source>A CSV grid of each</source>
        <translation>每个关卡一个 CSV 网格</translation>
    </message>
    <message>
        <source>The files go into %1</source>
        <translation>文件将写入 %1</translation>
    </message>
    <message>
        <source>Reference</source>
        <comment>to an object</comment>
        <translation>引用</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Opens at tick</source>
        <translation>开启刻</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Breaking load</source>
        <translation>断裂载荷</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>电机</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限位</translation>
    </message>
    <message>
        <source>Running backward</source>
        <translation>反向运转</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Highest step</source>
        <translation>最高台阶</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>感应对象</translation>
    </message>
    <message>
        <source>Probe or goal</source>
        <translation>探针或目标</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>刻数</translation>
    </message>
    <message>
        <source>A copy of a prefab cannot be scaled. Detach it first.</source>
        <translation>预制件的副本不能缩放。请先将其分离。</translation>
    </message>
    <message>
        <source>%1 (prefabs)</source>
        <translation>%1（预制件）</translation>
    </message>
    <message>
        <source>%1 (detached)</source>
        <translation>%1（已分离）</translation>
    </message>
    <message>
        <source>another copy of a prefab has that number</source>
        <translation>另一个预制件副本已使用该编号</translation>
    </message>
    <message>
        <source>The copies of “%1” stay as they were saved, as the project&apos;s prefab cannot be read: %2.</source>
        <translation>无法读取项目的预制件，“%1”的副本保持保存时的样子：%2。</translation>
    </message>
    <message>
        <source>a prefab needs a name that no other has</source>
        <translation>预制件需要一个独有的名称</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be read: %2.</source>
        <translation>无法读取预制件“%1”：%2。</translation>
    </message>
    <message>
        <source>the prefabs take more than the limit of %1 GiB of memory</source>
        <translation>预制件占用的内存超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>There is no prefab “%1”, so its copies are plain cells and objects now.</source>
        <translation>没有预制件“%1”，其副本现已成为普通的单元格和对象。</translation>
    </message>
    <message>
        <source>The copies of prefabs stay as they were saved.</source>
        <translation>预制件的副本保持保存时的样子。</translation>
    </message>
    <message>
        <source>A scene holds at most %1 prefabs.</source>
        <translation>一个场景最多包含 %1 个预制件。</translation>
    </message>
    <message>
        <source>A copy of a prefab on the layer “%1” has it.</source>
        <translation>图层“%1”上的预制件副本含有它。</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>预制件 %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message>
        <source>Cells of the backdrop “%1”</source>
        <translation>背景“%1”的单元格</translation>
    </message>
    <message>
        <source>Cells of the layer “%1”</source>
        <translation>图层“%1”的单元格</translation>
    </message>
    <message>
        <source>Select some cells or objects first, other than copies of prefabs.</source>
        <translation>请先选择一些单元格或对象（预制件副本除外）。</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>创建预制件</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Takes:</source>
        <translation>包含(&amp;T)：</translation>
    </message>
    <message>
        <source>Another prefab has that name.</source>
        <translation>另一个预制件已使用该名称。</translation>
    </message>
    <message>
        <source>Select a copy of a prefab first.</source>
        <translation>请先选择一个预制件副本。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The prefab could not be made.</source>
        <translation>无法创建预制件。</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>创建预制件 %1</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab</source>
        <translation>将场景导入为预制件</translation>
    </message>
    <message>
        <source>Replace the prefab “%1” in all its copies?</source>
        <translation>要在所有副本中替换预制件“%1”吗？</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>无法打开预制件。</translation>
    </message>
    <message>
        <source>Import Prefab %1</source>
        <translation>导入预制件 %1</translation>
    </message>
    <message>
        <source>Delete the project&apos;s prefab “%1” for good? Other levels keep their copies of it.</source>
        <translation>要永久删除项目的预制件“%1”吗？其他关卡会保留各自的副本。</translation>
    </message>
    <message>
        <source>The prefab could not be deleted.</source>
        <translation>无法删除预制件。</translation>
    </message>
    <message>
        <source>Delete Prefab %1</source>
        <translation>删除预制件 %1</translation>
    </message>
    <message>
        <source>Its copies are plain cells and objects now.</source>
        <translation>其副本现已成为普通的单元格和对象。</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>分离 %1</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Prefabs make the layer “%1”. Edit the prefab, or detach the copy.</source>
        <translation>图层“%1”由预制件生成。请编辑预制件，或分离副本。</translation>
    </message>
    <message>
        <source>“%1” is not met: %2</source>
        <translation>未达成“%1”：%2</translation>
    </message>
    <message>
        <source>It opens as it was saved, as its project cannot be read: %1.</source>
        <translation>无法读取其项目，因此按保存时的样子打开：%1。</translation>
    </message>
    <message>
        <source>Body that the joint holds</source>
        <translation>连接件所连的刚体</translation>
    </message>
    <message>
        <source>Body last pointed at</source>
        <translation>最近指向的刚体</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>No openings</source>
        <translation>无开口</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右两侧</translation>
    </message>
    <message>
        <source>To the surface</source>
        <translation>通向地表</translation>
    </message>
    <message>
        <source>Add a player and an exit</source>
        <translation>添加玩家和出口</translation>
    </message>
    <message>
        <source>They stand at the two ends of a long walk.</source>
        <translation>它们位于一段长路的两端。</translation>
    </message>
    <message>
        <source>No such cave fits into the fixed solid here. Select a larger area, fill it first, or choose other openings.</source>
        <translation>此处的固体中容不下这样的洞穴。请选择更大的区域、先填充，或选择其他开口。</translation>
    </message>
    <message>
        <source>The object has a property with that key already.</source>
        <translation>该对象已有使用此键的属性。</translation>
    </message>
    <message>
        <source>A player or a creature has at most %1 cells a side.</source>
        <translation>玩家或生物每边最多 %1 格。</translation>
    </message>
    <message>
        <source>The sheet has too few pixels for that many frames.</source>
        <translation>精灵图的像素不足以分成这么多帧。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Other end’s X</source>
        <translation>另一端 X</translation>
    </message>
    <message>
        <source>Other end’s Y</source>
        <translation>另一端 Y</translation>
    </message>
    <message>
        <source>At most, as a new cell needs an empty place.</source>
        <translation>这是上限，因为新单元格需要有空位。</translation>
    </message>
    <message>
        <source>0 is right and 90 up. It needs a speed.</source>
        <translation>0 为向右，90 为向上。需要设置速度才有效。</translation>
    </message>
    <message>
        <source>1 lights a room some 100 cells across.</source>
        <translation>1 可照亮约 100 格宽的房间。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>For a game to read. Empty it to remove the property.</source>
        <translation>供游戏读取。清空即可移除该属性。</translation>
    </message>
    <message>
        <source>   value</source>
        <translation>   值</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>粘贴%1</translation>
    </message>
    <message>
        <source>Click in a passage, or drag out a wall, which opens at a tick or by a link · %1</source>
        <translation>在通道中单击或拖出一面墙，它会在某一刻或通过链接打开 · %1</translation>
    </message>
    <message>
        <source>%1 Layers</source>
        <translation>%1 个图层</translation>
    </message>
    <message>
        <source>it exists already; choose a name for a new folder</source>
        <translation>它已存在；请为新文件夹取一个名称</translation>
    </message>
    <message>
        <source>Above %1 °C → %2</source>
        <translation>高于 %1 °C → %2</translation>
    </message>
    <message>
        <source>Below %1 °C → %2</source>
        <translation>低于 %1 °C → %2</translation>
    </message>
    <message>
        <source>Burnt → %1</source>
        <translation>烧尽 → %1</translation>
    </message>
    <message>
        <source>In time → %1</source>
        <translation>随时间 → %1</translation>
    </message>
    <message>
        <source>Broken → %1</source>
        <translation>破碎 → %1</translation>
    </message>
    <message>
        <source>Sparked → %1</source>
        <translation>遇火花 → %1</translation>
    </message>
    <message>
        <source>This cycle ends with more or less than it began with:</source>
        <translation>此循环结束时比开始时多或少：</translation>
    </message>
    <message>
        <source>Insulator</source>
        <translation>绝缘体</translation>
    </message>
    <message>
        <source>Touch sensor</source>
        <translation>接触传感器</translation>
    </message>
    <message>
        <source>Pressure sensor</source>
        <translation>压力传感器</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Wireless link</source>
        <translation>无线连接</translation>
    </message>
    <message>
        <source>atm</source>
        <translation>atm</translation>
    </message>
    <message>
        <source>Feels one material only</source>
        <translation>只感应一种材料</translation>
    </message>
    <message>
        <source>At 2, its sparks cross corners, and a gap without a barrier.</source>
        <translation>为 2 时，火花能越过拐角和没有屏障的间隙。</translation>
    </message>
    <message>
        <source>A spark fills it at once</source>
        <translation>火花瞬间充满</translation>
    </message>
    <message>
        <source>Takes sparks from one material only</source>
        <translation>只接收一种材料的火花</translation>
    </message>
    <message>
        <source>Gives sparks to one material only</source>
        <translation>只把火花传给一种材料</translation>
    </message>
    <message>
        <source>Refuses one material&apos;s sparks</source>
        <translation>拒绝一种材料的火花</translation>
    </message>
    <message>
        <source>One material&apos;s sparks throw it</source>
        <translation>一种材料的火花可切换它</translation>
    </message>
    <message>
        <source>a cloner cannot also have a lifetime, burn, light up, invert or delay</source>
        <translation>克隆器不能同时有寿命、燃烧、发光、反相或延迟</translation>
    </message>
    <message>
        <source>a material with a lifetime cannot also light up, invert or delay</source>
        <translation>有寿命的材料不能同时发光、反相或延迟</translation>
    </message>
    <message>
        <source>a solution cannot burn or have a picture</source>
        <translation>溶液不能燃烧，也不能有图片</translation>
    </message>
    <message>
        <source>Is light</source>
        <translation>是光</translation>
    </message>
    <message>
        <source>How far it gets through water, on average.</source>
        <translation>在水中平均能穿行多远。</translation>
    </message>
    <message>
        <source>Added to the cell that absorbs it.</source>
        <translation>加到吸收它的格子上。</translation>
    </message>
    <message>
        <source>Lets light through</source>
        <translation>透光</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>色散</translation>
    </message>
    <message>
        <source>How much higher the index is for violet than for red.</source>
        <translation>紫光的折射率比红光高多少。</translation>
    </message>
    <message>
        <source>Passes only its own colour</source>
        <translation>只透过自身的颜色</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>反射率</translation>
    </message>
    <message>
        <source>The share of the light that its surface sends back.</source>
        <translation>表面反射回去的光的比例。</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>散射</translation>
    </message>
    <message>
        <source>The chance that a cell turns a particle aside.</source>
        <translation>一个格子使粒子偏转的概率。</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>半衰期</translation>
    </message>
    <message>
        <source>Below zero it repels.</source>
        <translation>小于零时为排斥。</translation>
    </message>
    <message>
        <source>Acts on one material only</source>
        <translation>只作用于一种材料</translation>
    </message>
    <message>
        <source>Needs a pipe</source>
        <translation>需要管道</translation>
    </message>
    <message>
        <source>Without a pipe, it leads to the exits that have its tint.</source>
        <translation>没有管道时，通向与它同色的出口。</translation>
    </message>
    <message>
        <source>Writes one material</source>
        <translation>写出一种材料</translation>
    </message>
    <message>
        <source>Otherwise it copies the cells in front of it.</source>
        <translation>否则复制它面前的格子。</translation>
    </message>
    <message>
        <source>Has a length</source>
        <translation>有长度</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The cells that it leaves out first.</source>
        <translation>先跳过的格数。</translation>
    </message>
    <message>
        <source>Sparks what it hits</source>
        <translation>使击中物产生火花</translation>
    </message>
    <message>
        <source>One material&apos;s sparks clear its way</source>
        <translation>一种材料的火花为它清路</translation>
    </message>
    <message>
        <source>Its arm is</source>
        <translation>活塞杆为</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>The share of its speed that a grain or a drop keeps in a rebound.</source>
        <translation>颗粒或液滴反弹时保留的速度比例。</translation>
    </message>
    <message>
        <source>Is a solution</source>
        <translation>是溶液</translation>
    </message>
    <message>
        <source>Feeds a wick</source>
        <translation>供给烛芯</translation>
    </message>
    <message>
        <source>Works only while sparks reach it</source>
        <translation>仅在有火花时工作</translation>
    </message>
    <message>
        <source>Is a ray</source>
        <translation>是射线</translation>
    </message>
    <message>
        <source>Acts on rays</source>
        <translation>作用于射线</translation>
    </message>
    <message>
        <source>Decays</source>
        <translation>会衰变</translation>
    </message>
    <message>
        <source>Attracts or repels</source>
        <translation>吸引或排斥</translation>
    </message>
    <message>
        <source>Clones one material only</source>
        <translation>只克隆一种材料</translation>
    </message>
    <message>
        <source>Converts</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Its clones take the place of what touches it, unless that is an anchor.</source>
        <translation>其克隆体取代碰到它的东西，锚除外。</translation>
    </message>
    <message>
        <source>Grains stick to it</source>
        <translation>颗粒会粘在上面</translation>
    </message>
    <message>
        <source>Passes on what touches it</source>
        <translation>传送碰到它的东西</translation>
    </message>
    <message>
        <source>Is a piston</source>
        <translation>是活塞</translation>
    </message>
    <message>
        <source>Writes a line when sparked</source>
        <translation>遇火花时写出一行</translation>
    </message>
    <message>
        <source>   on one side only</source>
        <translation>   仅在一侧</translation>
    </message>
    <message>
        <source>A second cell that it gives, such as the steam of drying.</source>
        <translation>它放出的第二个格子，例如烘干时的蒸汽。</translation>
    </message>
    <message>
        <source>Dissolved in</source>
        <translation>溶于</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>How many cells of solute one of solvent can take up.</source>
        <translation>一格溶剂能溶解多少格溶质。</translation>
    </message>
    <message>
        <source>The chance each tick that a burning cell uses up a cell of it.</source>
        <translation>燃烧的格子每刻消耗它一格的概率。</translation>
    </message>
    <message>
        <source>Needs light</source>
        <translation>需要光</translation>
    </message>
    <message>
        <source>The sky, or something that shines, has to be straight above.</source>
        <translation>正上方必须是天空或发光物。</translation>
    </message>
    <message>
        <source>Gives a spark</source>
        <translation>产生火花</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机械</translation>
    </message>
    <message>
        <source>It has Newtonian gravity, and here only holes and gravity pumps attract.</source>
        <translation>它启用了牛顿引力，而这里只有黑洞和引力泵会吸引。</translation>
    </message>
    <message>
        <source>Its heat is switched off, so here nothing melts, boils or freezes.</source>
        <translation>它关闭了热量，因此这里没有东西会熔化、沸腾或冻结。</translation>
    </message>
    <message>
        <source>settings of particles, for which the scene has no room</source>
        <translation>场景容纳不下的粒子设置</translation>
    </message>
    <message>
        <source>Rays and forces</source>
        <translation>射线与力</translation>
    </message>
    <message>
        <source>%1, %2% saturated</source>
        <translation>%1，饱和度 %2%</translation>
    </message>
    <message>
        <source>it is less than that of the stop before</source>
        <translation>小于前一个节点的值</translation>
    </message>
    <message>
        <source>clouds export to a .png, .gif, .csv, .obj, .ply, .gltf or .glb file</source>
        <translation>粒子云可导出为 .png、.gif、.csv、.obj、.ply、.gltf 或 .glb 文件</translation>
    </message>
    <message>
        <source>the mesh has no size</source>
        <translation>网格没有尺寸</translation>
    </message>
    <message>
        <source>Clouds: write a sprite sheet, as the scene has it set up.</source>
        <translation>粒子云：按场景中的设置写出精灵表。</translation>
    </message>
    <message>
        <source>Clouds: play on to this tick before the first frame.</source>
        <translation>粒子云：在第一帧之前先运行到此刻。</translation>
    </message>
    <message>
        <source>Clouds: make the last frame lead into the first.</source>
        <translation>粒子云：使最后一帧衔接第一帧。</translation>
    </message>
    <message>
        <source>Clouds: use at most that many colours, or a palette&apos;s.</source>
        <translation>粒子云：最多使用这么多颜色，或使用调色板的颜色。</translation>
    </message>
    <message>
        <source>Clouds: show the effect from that many sides.</source>
        <translation>粒子云：从这么多个方向显示效果。</translation>
    </message>
    <message>
        <source>Clouds: draw a sprite without perspective.</source>
        <translation>粒子云：不带透视地绘制精灵。</translation>
    </message>
    <message>
        <source>Also write a normal map, as NAME-normals.png.</source>
        <translation>同时写出法线贴图 NAME-normals.png。</translation>
    </message>
    <message>
        <source>Clouds: also write NAME.json, as Aseprite does.</source>
        <translation>粒子云：同时写出 Aseprite 格式的 NAME.json。</translation>
    </message>
    <message>
        <source>“meshes” has none with the id “%1”</source>
        <translation>“meshes”中没有 ID 为“%1”的网格</translation>
    </message>
    <message>
        <source>a collider cannot be a ring</source>
        <translation>碰撞体不能是圆环</translation>
    </message>
    <message>
        <source>only a collider can be a mesh</source>
        <translation>只有碰撞体可以是网格</translation>
    </message>
    <message>
        <source>the frames of a loop hold at most %L1 particles in all</source>
        <translation>一个循环的所有帧合计最多容纳 %L1 个粒子</translation>
    </message>
    <message>
        <source>a GIF is at most %1 pixels wide</source>
        <translation>GIF 的宽度最多为 %1 像素</translation>
    </message>
    <message>
        <source>the frames of a GIF have to be at least 2 ticks apart</source>
        <translation>GIF 的帧之间至少要相隔 2 刻</translation>
    </message>
    <message>
        <source>line %1 is not a colour such as “ff8800” or “255 136 0”</source>
        <translation>第 %1 行不是“ff8800”或“255 136 0”这样的颜色</translation>
    </message>
    <message>
        <source>a palette has from 1 to %1 colours</source>
        <translation>调色板应有 1 到 %1 种颜色</translation>
    </message>
    <message>
        <source>only a terrain has a force on its objects</source>
        <translation>只有地形才会对其对象施力</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>Left Boot</source>
        <translation>左靴</translation>
    </message>
    <message>
        <source>Rock or another object kept an object from its keys, first at tick %1.</source>
        <translation>岩石或其他对象使某个对象偏离了关键帧，首次发生在第 %1 刻。</translation>
    </message>
    <message>
        <source>Terrain: make a mesh of the top surface alone.</source>
        <translation>地形：只为顶面生成网格。</translation>
    </message>
    <message>
        <source>Terrain: reduce the mesh to at most that many.</source>
        <translation>地形：将网格简化到最多这么多个。</translation>
    </message>
    <message>
        <source>Terrain: also write the ground&apos;s colours, as NAME-texture.png.</source>
        <translation>地形：同时写出地面的颜色 NAME-texture.png。</translation>
    </message>
    <message>
        <source>Terrain: also write a mask for each material, as NAME-mask-ID.png.</source>
        <translation>地形：同时为每种材料写出遮罩 NAME-mask-ID.png。</translation>
    </message>
    <message>
        <source>Terrain: of that picture, or of a height map.</source>
        <translation>地形：该图片或高度图的尺寸。</translation>
    </message>
    <message>
        <source>a layer has either saved columns or a landform</source>
        <translation>图层只能有已保存的柱或地貌之一</translation>
    </message>
    <message>
        <source>terrain exports to a .png, .r16, .csv, .obj, .gltf or .glb file</source>
        <translation>地形可导出为 .png、.r16、.csv、.obj、.gltf 或 .glb 文件</translation>
    </message>
    <message>
        <source>The scale is not written, as %1 is another file.</source>
        <translation>%1 是另一个文件，因此未写出比例。</translation>
    </message>
    <message>
        <source>The mesh could not be reduced below %1 triangles.</source>
        <translation>网格无法简化到 %1 个三角形以下。</translation>
    </message>
    <message>
        <source>Terrain: the height of the lowest point. --height is then that of the highest.</source>
        <translation>地形：最低点的高度。此时 --height 为最高点的高度。</translation>
    </message>
    <message>
        <source>Terrain: remove a height map&apos;s spikes and pits.</source>
        <translation>地形：去除高度图中的尖刺和坑洞。</translation>
    </message>
    <message>
        <source>--lowest needs --height, for the highest point</source>
        <translation>--lowest 需要用 --height 给出最高点</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Sprite as &amp;GIF…</source>
        <translation>精灵 GIF(&amp;G)…</translation>
    </message>
    <message>
        <source>The same frames, as one animation.</source>
        <translation>相同的帧，合为一个动画。</translation>
    </message>
    <message>
        <source>GIF animations (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>Add a Mesh as a Collider</source>
        <translation>添加网格作为碰撞体</translation>
    </message>
    <message>
        <source>B&amp;urst</source>
        <translation>爆发(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Mesh from a File…</source>
        <translation>来自文件的网格(&amp;M)…</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Makes many at once, at its start tick.</source>
        <translation>在起始刻一次生成许多粒子。</translation>
    </message>
    <message>
        <source>Bursts again and again</source>
        <translation>反复爆发</translation>
    </message>
    <message>
        <source>Outward speed</source>
        <translation>向外速度</translation>
    </message>
    <message>
        <source>Away from the object&apos;s middle.</source>
        <translation>背离对象的中心。</translation>
    </message>
    <message>
        <source>Speed spread</source>
        <translation>速度浮动</translation>
    </message>
    <message>
        <source>The share by which a particle may be faster or slower.</source>
        <translation>粒子可以更快或更慢的比例。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>It goes round the middle of the room, and leaves a trail.</source>
        <translation>它绕房间中心转动，并留下尾迹。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>As many rows along each side</source>
        <translation>每边的行数相同</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Scatter the rows</source>
        <translation>打散各行</translation>
    </message>
    <message>
        <source>Plume</source>
        <translation>羽流</translation>
    </message>
    <message>
        <source>Lifts, and draws in toward the middle of the room.</source>
        <translation>向上托起，并向房间中心聚拢。</translation>
    </message>
    <message>
        <source>Grains with more heap up more steeply.</source>
        <translation>摩擦越大，颗粒堆得越陡。</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>薄墙</translation>
    </message>
    <message>
        <source>They stop a particle&apos;s centre, from either side.</source>
        <translation>从任一侧挡住粒子的中心。</translation>
    </message>
    <message>
        <source>Average the contacts</source>
        <translation>对接触取平均</translation>
    </message>
    <message>
        <source>A particle gets the mean of its pushes, whatever the masses.</source>
        <translation>粒子受到各推力的平均值，与质量无关。</translation>
    </message>
    <message>
        <source>Compartments</source>
        <translation>隔间</translation>
    </message>
    <message>
        <source>Along each side. Contacts, and forces that have a range, stay within one.</source>
        <translation>每边的数量。接触和有范围的力只在同一隔间内起作用。</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>The share by which a life may be longer or shorter.</source>
        <translation>寿命可以更长或更短的比例。</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>The share of its life in which it turns into that, or shrinks away.</source>
        <translation>在寿命的这一比例内变成该类型，或缩小消失。</translation>
    </message>
    <message>
        <source>From birth to the end of its life. A click adds a stop, and a right click removes one.</source>
        <translation>从诞生到寿命结束。单击添加节点，右击删除节点。</translation>
    </message>
    <message>
        <source>A double click chooses its colour.</source>
        <translation>双击选择其颜色。</translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation>湍流</translation>
    </message>
    <message>
        <source>Eddies of the air stir it.</source>
        <translation>空气的涡流会搅动它。</translation>
    </message>
    <message>
        <source>Eddy size</source>
        <translation>涡流大小</translation>
    </message>
    <message>
        <source>How often an eddy turns round.</source>
        <translation>涡流反转的频率。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Colour follows height</source>
        <translation>颜色随高度变化</translation>
    </message>
    <message>
        <source>High colour</source>
        <translation>高处颜色</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>Plumpness</source>
        <translation>饱满度</translation>
    </message>
    <message>
        <source>How much a particle adds to the surface.</source>
        <translation>一个粒子对表面的贡献。</translation>
    </message>
    <message>
        <source>Particle averaging</source>
        <translation>粒子平均</translation>
    </message>
    <message>
        <source>Fills the gaps, by adding to the surface halfway between each two.</source>
        <translation>在每两个粒子的中点增加表面，以填补空隙。</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Size spread</source>
        <translation>大小浮动</translation>
    </message>
    <message>
        <source>The share by which a particle may be drawn larger or smaller.</source>
        <translation>粒子可以画得更大或更小的比例。</translation>
    </message>
    <message>
        <source>Set Up the Sprite</source>
        <translation>设置精灵</translation>
    </message>
    <message>
        <source>R&amp;ain</source>
        <translation>雨(&amp;A)</translation>
    </message>
    <message>
        <source>Hold over sand to blow it into dunes · the Scene panel has the direction</source>
        <translation>在沙上按住以吹出沙丘 · 方向在场景面板中</translation>
    </message>
    <message>
        <source>Pictures beside it</source>
        <translation>附带的图片</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>The ground&apos;s colours</source>
        <translation>地面的颜色</translation>
    </message>
    <message>
        <source>A mask for each material</source>
        <translation>每种材料一张遮罩</translation>
    </message>
    <message>
        <source>Give the height of white</source>
        <translation>指定白色的高度</translation>
    </message>
    <message>
        <source>Otherwise the highest point is white.</source>
        <translation>否则最高点为白色。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>重新采样</translation>
    </message>
    <message>
        <source>Unity&apos;s terrains have a side of a power of two, plus one.</source>
        <translation>Unity 地形的边长是 2 的幂加一。</translation>
    </message>
    <message>
        <source>It spans %L1 × %L2 m. Black is 0 m, and white %L3 m.</source>
        <translation>范围为 %L1 × %L2 米。黑色为 0 米，白色为 %L3 米。</translation>
    </message>
    <message>
        <source>The top surface alone</source>
        <translation>仅顶面</translation>
    </message>
    <message>
        <source>Otherwise it is closed, with its overhangs and sides.</source>
        <translation>否则为封闭网格，包含悬垂部分和侧面。</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Reduce it</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>&amp;Height Map…</source>
        <translation>高度图(&amp;H)…</translation>
    </message>
    <message>
        <source>Heights as &amp;R16…</source>
        <translation>高度 R16(&amp;R)…</translation>
    </message>
    <message>
        <source>The same as bare numbers, which Unity calls RAW.</source>
        <translation>同样的数据，仅含数值，Unity 称之为 RAW。</translation>
    </message>
    <message>
        <source>Raw heights (*.r16)</source>
        <translation>原始高度 (*.r16)</translation>
    </message>
    <message>
        <source>Heights as &amp;CSV…</source>
        <translation>CSV 高度数据(&amp;C)…</translation>
    </message>
    <message>
        <source>In metres, a line for each row.</source>
        <translation>以米为单位，每排柱占一行。</translation>
    </message>
    <message>
        <source>Surface as &amp;OBJ…</source>
        <translation>OBJ 表面(&amp;O)…</translation>
    </message>
    <message>
        <source>A mesh in metres, with colours and texture coordinates.</source>
        <translation>以米为单位的网格，带颜色和纹理坐标。</translation>
    </message>
    <message>
        <source>Surface as &amp;glTF…</source>
        <translation>glTF 表面(&amp;G)…</translation>
    </message>
    <message>
        <source>The same, in one .glb or .gltf file.</source>
        <translation>同上，存为单个 .glb 或 .gltf 文件。</translation>
    </message>
    <message>
        <source>Level ground</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>沙丘</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation>峡谷</translation>
    </message>
    <message>
        <source>Beach</source>
        <translation>海滩</translation>
    </message>
    <message>
        <source>Hillside</source>
        <translation>山坡</translation>
    </message>
    <message>
        <source>From its lowest to its highest ground.</source>
        <translation>从最低处到最高处。</translation>
    </message>
    <message>
        <source>Width of a feature</source>
        <translation>地貌宽度</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>Give its true range</source>
        <translation>指定真实范围</translation>
    </message>
    <message>
        <source>The heights of its lowest and its highest point.</source>
        <translation>其最低点和最高点的高度。</translation>
    </message>
    <message>
        <source>Remove spikes</source>
        <translation>去除尖刺</translation>
    </message>
    <message>
        <source>Samples that stand far above or below all around them.</source>
        <translation>远高于或远低于周围的采样点。</translation>
    </message>
    <message>
        <source>Spikes removed</source>
        <translation>已去除的尖刺</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>其数值</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %L3</source>
        <translation>%L1 到 %L2，满值 %L3</translation>
    </message>
    <message>
        <source>Its ground</source>
        <translation>其地面</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>%L1 到 %L2 米</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始地貌</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>the lowest point lies above the highest</source>
        <translation>最低点高于最高点</translation>
    </message>
    <message>
        <source>Hold over a loose slope to cut channels into it · rock does not wash away</source>
        <translation>在松散的坡面上按住以冲出沟壑 · 岩石不会被冲走</translation>
    </message>
    <message>
        <source>Where to stop. By default it runs until the goals are decided.</source>
        <translation>在哪一刻停止。默认运行到各目标有结果为止。</translation>
    </message>
    <message>
        <source>Use only these, separated by commas: ids of materials, or the presets everything, crumble, burn and melt.</source>
        <translation>只使用这些材料，以逗号分隔：材料的 id，或预设 everything、crumble、burn 和 melt。</translation>
    </message>
    <message>
        <source>the palette names “%1”, but no level has that material</source>
        <translation>材料板列出了“%1”，但没有关卡含有这种材料</translation>
    </message>
    <message>
        <source>Frames on a transparent ground through the sprite&apos;s own camera and, if you like, a normal map.</source>
        <translation>透明背景上的各帧，使用精灵自己的相机，可另附法线贴图。</translation>
    </message>
    <message>
        <source>A 16-bit PNG with its scale and, if you like, a normal map and masks.</source>
        <translation>16 位 PNG 及其比例，可另附法线贴图和遮罩。</translation>
    </message>
    <message>
        <source>A type with colours over its life shows those instead.</source>
        <translation>若类型设有随寿命变化的颜色，则显示那些颜色。</translation>
    </message>
</context>
<context>
    <name>silt::BackdropControls</name>
    <message>
        <source>Parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Glows</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>It keeps its colours in any light.</source>
        <translation>在任何光照下都保持其颜色。</translation>
    </message>
    <message>
        <source>Backdrop Be&amp;hind</source>
        <translation>后方布景(&amp;H)</translation>
    </message>
    <message>
        <source>Show this layer behind the world, and do not simulate it.</source>
        <translation>在世界后方显示此图层，且不模拟它。</translation>
    </message>
    <message>
        <source>Backdrop in Fron&amp;t</source>
        <translation>前方布景(&amp;T)</translation>
    </message>
    <message>
        <source>Show this layer in front of the world, and do not simulate it.</source>
        <translation>在世界前方显示此图层，且不模拟它。</translation>
    </message>
    <message>
        <source>Add Back&amp;drop</source>
        <translation>添加布景(&amp;D)</translation>
    </message>
    <message>
        <source>An empty layer behind the world, to paint scenery on.</source>
        <translation>世界后方的空图层，用于绘制布景。</translation>
    </message>
    <message>
        <source>Put Layer in the World</source>
        <translation>将图层放入世界</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>添加布景</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>Edit Backdrop</source>
        <translation>编辑布景</translation>
    </message>
    <message>
        <source>Clings</source>
        <translation>贴附</translation>
    </message>
    <message>
        <source>It shows only on solids and powders, and goes when they do.</source>
        <translation>只显示在固体和粉末上，并随它们一起消失。</translation>
    </message>
    <message>
        <source>How far it moves when the view pans: 0 not at all, and 1 with the world. It lies still while you paint, unless View ▸ Paint Backdrops as Seen is on.</source>
        <translation>平移视图时它移动多少：0 为不动，1 为随世界移动。绘制时它保持原位，除非开启“视图 ▸ 按所见绘制布景”。</translation>
    </message>
</context>
<context>
    <name>silt::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>silt::Chart</name>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
</context>
<context>
    <name>silt::ColourStrip</name>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Add a colour</source>
        <translation>添加颜色</translation>
    </message>
    <message>
        <source>Remove the last colour</source>
        <translation>移除最后一种颜色</translation>
    </message>
</context>
<context>
    <name>silt::Document</name>
    <message>
        <source>The object layer is locked.</source>
        <translation>对象图层已锁定。</translation>
    </message>
    <message>
        <source>The object layer is hidden.</source>
        <translation>对象图层已隐藏。</translation>
    </message>
    <message>
        <source>The probes and goals of what was removed have gone with it.</source>
        <translation>与被移除内容相关的探针和目标已一并移除。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用%1</translation>
    </message>
</context>
<context>
    <name>silt::ExportFlows</name>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translation>无法导出场景。</translation>
    </message>
    <message>
        <source>Export a 2D scene once first.</source>
        <translation>请先导出一次 2D 场景。</translation>
    </message>
    <message>
        <source>A scene repeats at most %1 exports.</source>
        <translation>一个场景最多重复 %1 项导出。</translation>
    </message>
    <message>
        <source>Export at Each Save</source>
        <translation>每次保存时导出</translation>
    </message>
    <message>
        <source>Each save now exports the design to %1</source>
        <translation>现在每次保存都会将设计稿导出到 %1</translation>
    </message>
    <message>
        <source>This scene repeats no export.</source>
        <translation>此场景没有要重复的导出。</translation>
    </message>
    <message>
        <source>Stop Exporting at Each Save</source>
        <translation>停止在每次保存时导出</translation>
    </message>
    <message>
        <source>The scene was saved, but could not be exported.</source>
        <translation>场景已保存，但无法导出。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>设计稿</translation>
    </message>
    <message>
        <source>The run at tick %1</source>
        <translation>第 %1 刻的运行结果</translation>
    </message>
    <message>
        <source>The scene as it is before it plays.</source>
        <translation>播放之前的场景。</translation>
    </message>
    <message>
        <source>What the run has made of the scene.</source>
        <translation>场景经过运行后的样子。</translation>
    </message>
    <message>
        <source>Export the Design: %1</source>
        <translation>导出设计稿：%1</translation>
    </message>
    <message>
        <source>Export Tick %1: %2</source>
        <translation>导出第 %1 刻：%2</translation>
    </message>
    <message>
        <source>Exported the design to %1</source>
        <translation>已将设计稿导出到 %1</translation>
    </message>
    <message>
        <source>Exported tick %1 to %2</source>
        <translation>已将第 %1 刻导出到 %2</translation>
    </message>
    <message>
        <source>Exported the design to %1.</source>
        <translation>已将设计稿导出到 %1。</translation>
    </message>
    <message>
        <source>This copy does not repeat the exports of the original.</source>
        <translation>此副本不会重复原场景的导出。</translation>
    </message>
</context>
<context>
    <name>silt::FileFlows</name>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt 场景 (*.silt *.json)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt)</source>
        <translation>Silt 场景 (*.silt)</translation>
    </message>
    <message>
        <source>JSON with its data beside it (*.json)</source>
        <translation>JSON 及随附的数据文件 (*.json)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The scene could not be saved.</source>
        <translation>无法保存场景。</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close that first, or choose another name.</source>
        <translation>“%1”已在另一个标签页中打开。请先将其关闭，或改用其他名称。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Save over that?</source>
        <translation>“%1”已被其他程序更改。要覆盖保存吗？</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>无法打开场景。</translation>
    </message>
    <message>
        <source>Import Layer</source>
        <translation>导入图层</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Scenes and files to import (%1)</source>
        <translation>场景和可导入的文件 (%1)</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Silt 项目 (*.siltproject)</translation>
    </message>
    <message>
        <source>Go on with the other %1 files?</source>
        <translation>是否继续打开其余 %1 个文件？</translation>
    </message>
    <message>
        <source>Name a New Folder for Your Copy</source>
        <translation>为副本命名新文件夹</translation>
    </message>
    <message>
        <source>Folders (*)</source>
        <translation>文件夹 (*)</translation>
    </message>
    <message>
        <source>The project could not be copied.</source>
        <translation>无法复制项目。</translation>
    </message>
</context>
<context>
    <name>silt::FileWatch</name>
    <message>
        <source>The scene&apos;s file is gone. Save to put it back.</source>
        <translation>场景文件已不存在。保存即可重新生成。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and so have you.</source>
        <translation>“%1”已被其他程序更改，而你也做了更改。</translation>
    </message>
    <message>
        <source>&amp;Reload, and Lose Mine</source>
        <translation>重新加载并放弃我的更改(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的更改(&amp;K)</translation>
    </message>
    <message>
        <source>Reloaded, as another program changed the file.</source>
        <translation>文件已被其他程序更改，现已重新加载。</translation>
    </message>
    <message>
        <source>Reloading…</source>
        <translation>正在重新加载…</translation>
    </message>
    <message>
        <source>The linked picture could not be reloaded.</source>
        <translation>无法重新加载链接的图片。</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
    <message>
        <source>The linked file could not be reloaded.</source>
        <translation>无法重新加载链接的文件。</translation>
    </message>
</context>
<context>
    <name>silt::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Simulations</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>silt::GoalForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Without one, it goes by what it asks.</source>
        <translation>留空则以其条件作为名称。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>By a tick</source>
        <translation>最迟在某一刻</translation>
    </message>
    <message>
        <source>At a tick</source>
        <translation>在某一刻</translation>
    </message>
    <message>
        <source>At all times</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>From tick</source>
        <translation>起始刻</translation>
    </message>
    <message>
        <source>Only up to a tick</source>
        <translation>仅到某一刻为止</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止刻</translation>
    </message>
    <message>
        <source>About</source>
        <translation>针对</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Coming to rest</source>
        <translation>达到静止</translation>
    </message>
    <message>
        <source>The amount in the whole world</source>
        <translation>整个世界中的数量</translation>
    </message>
</context>
<context>
    <name>silt::KindControls</name>
    <message>
        <source>This kind of scene has nothing to show here.</source>
        <translation>此类场景在这里没有可显示的内容。</translation>
    </message>
</context>
<context>
    <name>silt::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
</context>
<context>
    <name>silt::LayerModel</name>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hidden, and not simulated</source>
        <translation>已隐藏，不参与模拟</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>独显</translation>
    </message>
    <message>
        <source>For reference, and not simulated</source>
        <translation>仅供参考，不参与模拟</translation>
    </message>
    <message>
        <source>Follows a file</source>
        <translation>跟随文件</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Loose: its solids start as bodies</source>
        <translation>松散：其上的固体一开始就是刚体</translation>
    </message>
    <message>
        <source>A backdrop behind the world</source>
        <translation>世界后方的布景</translation>
    </message>
    <message>
        <source>A backdrop in front of the world</source>
        <translation>世界前方的布景</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Made by rules</source>
        <translation>由规则生成</translation>
    </message>
    <message>
        <source>A folded group</source>
        <translation>已折叠的组</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Made from the copies of prefabs</source>
        <translation>由预制件副本生成</translation>
    </message>
</context>
<context>
    <name>silt::LayersPanel</name>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>添加图层(&amp;A)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Layer</source>
        <translation>复制图层(&amp;U)</translation>
    </message>
    <message>
        <source>Ra&amp;ise Layer</source>
        <translation>上移图层(&amp;I)</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>下移图层(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Merge Down</source>
        <translation>向下合并(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Remove Layer</source>
        <translation>移除图层(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;olo Layer</source>
        <translation>独显图层(&amp;O)</translation>
    </message>
    <message>
        <source>Show and simulate only this one, or all of them again.</source>
        <translation>只显示和模拟此图层，或恢复全部图层。</translation>
    </message>
    <message>
        <source>Use for Re&amp;ference, or Not</source>
        <translation>设为/取消参考图层(&amp;F)</translation>
    </message>
    <message>
        <source>A reference layer is drawn faintly, and never simulated.</source>
        <translation>参考图层以淡色显示，不参与模拟。</translation>
    </message>
    <message>
        <source>Unlin&amp;k from File</source>
        <translation>取消文件链接(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;name Layer</source>
        <translation>重命名图层(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Show or Hide Layer</source>
        <translation>显示/隐藏图层(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>锁定/解锁图层(&amp;L)</translation>
    </message>
    <message>
        <source>Show or Hide O&amp;bjects</source>
        <translation>显示/隐藏对象(&amp;B)</translation>
    </message>
    <message>
        <source>Lock or Unlock Ob&amp;jects</source>
        <translation>锁定/解锁对象(&amp;J)</translation>
    </message>
    <message>
        <source>Loos&amp;e</source>
        <translation>松散(&amp;E)</translation>
    </message>
    <message>
        <source>Each piece of solid on this layer starts as a body, which falls and turns.</source>
        <translation>此图层上的每块固体一开始就是会下落和转动的刚体。</translation>
    </message>
    <message>
        <source>Make Layer Fixed</source>
        <translation>将图层设为固定</translation>
    </message>
    <message>
        <source>Make Layer Loose</source>
        <translation>将图层设为松散</translation>
    </message>
    <message>
        <source>Both layers have to be visible and unlocked, and both or neither loose. Backdrops need the same settings.</source>
        <translation>两个图层都必须可见且未锁定，并且同为松散或同为固定。布景的设置必须相同。</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Puts this layer or group into a new group. Drag others onto its row.</source>
        <translation>将此图层或组放入新组。可将其他图层拖到该行上。</translation>
    </message>
    <message>
        <source>Ungrou&amp;p</source>
        <translation>取消编组(&amp;P)</translation>
    </message>
    <message>
        <source>Merge Group</source>
        <translation>合并组</translation>
    </message>
    <message>
        <source>Makes one layer of the group. Its layers have to be as for Merge Down.</source>
        <translation>将组合并为一个图层。对其图层的要求与“向下合并”相同。</translation>
    </message>
    <message>
        <source>Fold or Unfold Group</source>
        <translation>折叠或展开组</translation>
    </message>
</context>
<context>
    <name>silt::LevelSurvey</name>
    <message>
        <source>No goals</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>各阶段</translation>
    </message>
</context>
<context>
    <name>silt::LivePlot</name>
    <message>
        <source>Legend: %1</source>
        <translation>图例：%1</translation>
    </message>
</context>
<context>
    <name>silt::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;cene</source>
        <translation>场景(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Material</source>
        <translation>材料(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>St&amp;udy</source>
        <translation>实验(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Find a Co&amp;mmand…</source>
        <translation>查找命令(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>起始页(&amp;G)</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>运行无法继续。</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
</context>
<context>
    <name>silt::ManualPage</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>silt::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>silt::OpacityControl</name>
    <message>
        <source>A backdrop is always shown at this opacity. Any other layer is faded only while you edit the design.</source>
        <translation>布景始终以此不透明度显示。其他图层仅在编辑设计时变淡。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Set Opacity</source>
        <translation>设置不透明度</translation>
    </message>
</context>
<context>
    <name>silt::PalettePanel</name>
    <message>
        <source>Search materials</source>
        <translation>搜索材料</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>silt::PerformancePanel</name>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>Of the last 600, with the probes.</source>
        <translation>统计最近 600 刻，含探针耗时。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Of the last 600 that were drawn while playing.</source>
        <translation>统计播放期间绘制的最近 600 帧。</translation>
    </message>
    <message>
        <source>Awake</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>The share of the world that the last tick had to step.</source>
        <translation>上一刻需要计算的部分占整个世界的比例。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>One state of it, uncompressed.</source>
        <translation>单个状态未压缩时的大小。</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Run ▸ Rewind Memory sets its limit.</source>
        <translation>可通过“运行 ▸ 回溯内存”设置其上限。</translation>
    </message>
    <message>
        <source>Time in each pass</source>
        <translation>各阶段耗时</translation>
    </message>
    <message>
        <source>Mean (ms)</source>
        <translation>平均（ms）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n keyframe(s)</source>
        <translation>
            <numerusform>%1，共 %n 个关键帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>silt::PlotLegend</name>
    <message>
        <source>It hardly changes, so it is left out of the scale. Click to show it.</source>
        <translation>它几乎不变，因此未计入坐标范围。单击可显示。</translation>
    </message>
    <message>
        <source>Click to switch it, or with Shift to show it alone.</source>
        <translation>单击可切换，按住 Shift 单击可单独显示。</translation>
    </message>
</context>
<context>
    <name>silt::PlotsPanel</name>
    <message>
        <source>Time (ms)</source>
        <translation>耗时（ms）</translation>
    </message>
    <message>
        <source>%1 ms budget</source>
        <translation>%1 ms 预算</translation>
    </message>
    <message>
        <source>&amp;Fit Plots</source>
        <translation>图表适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>对数刻度(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>固定本次运行(&amp;P)</translation>
    </message>
    <message>
        <source>Keep its curves, dotted, under those of the next.</source>
        <translation>以点线保留其曲线，显示在下次运行的曲线之下。</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>全部取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Export Plot</source>
        <translation>导出图表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Amounts…</source>
        <translation>数量(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Probes…</source>
        <translation>探针(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Motion…</source>
        <translation>运动(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Times…</source>
        <translation>耗时(&amp;T)…</translation>
    </message>
    <message>
        <source>That plot is empty. Play the scene first.</source>
        <translation>该图表是空的。请先播放场景。</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;PDF documents (*.pdf);;Tables (*.csv)</source>
        <translation>PNG 图片 (*.png);;PDF 文档 (*.pdf);;表格 (*.csv)</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>The plot could not be exported.</source>
        <translation>无法导出图表。</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Meshing</source>
        <translation>生成网格模型</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>At most %1 runs can be pinned.</source>
        <translation>最多可固定 %1 次运行。</translation>
    </message>
    <message>
        <source>There is no run to pin. Play the scene first.</source>
        <translation>没有可固定的运行。请先播放场景。</translation>
    </message>
    <message>
        <source>This run is now pin %1.</source>
        <translation>本次运行已成为固定曲线 %1。</translation>
    </message>
    <message>
        <source>The wheel zooms the ticks, or with Ctrl the values. A drag pans, and a click goes to that tick.</source>
        <translation>滚轮缩放时间轴，按住 Ctrl 则缩放数值。拖动可平移，单击可跳到该刻。</translation>
    </message>
    <message>
        <source>Play, to see how much there is
of each material.</source>
        <translation>播放后可查看
每种材料的数量。</translation>
    </message>
    <message>
        <source>+ and − zoom, ↑ and ↓ scale, ← and → pan, 0 fits. Tab goes to the legend, where Space switches a curve and Enter shows it alone.</source>
        <translation>+ 和 − 缩放，↑ 和 ↓ 调整比例，← 和 → 平移，0 适应窗口。Tab 转到图例，在那里空格键切换曲线，Enter 单独显示。</translation>
    </message>
    <message>
        <source>Go to the Ne&amp;xt Plot</source>
        <translation>转到下一个图表(&amp;X)</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;In</source>
        <translation>放大图表(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom Plots &amp;Out</source>
        <translation>缩小图表(&amp;O)</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
</context>
<context>
    <name>silt::PrefabTabs</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The prefab could not be saved.</source>
        <translation>无法保存预制件。</translation>
    </message>
    <message>
        <source>Edit Prefab %1</source>
        <translation>编辑预制件 %1</translation>
    </message>
    <message>
        <source>The copies in “%1” are up to date. Save that scene to keep the prefab.</source>
        <translation>“%1”中的副本已更新。保存该场景以保留预制件。</translation>
    </message>
    <message>
        <source>Prefab %1</source>
        <translation>预制件 %1</translation>
    </message>
    <message>
        <source>Save the prefab to update its copies.</source>
        <translation>保存预制件即可更新其副本。</translation>
    </message>
</context>
<context>
    <name>silt::ProbeForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Flow is what has crossed a line in the last second, and Passed what has in all.</source>
        <translation>“流量”是最近一秒内穿过一条线的量，“累计通过量”是穿过的总量。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Moving along</source>
        <translation>运动方向</translation>
    </message>
    <message>
        <source>What goes toward lower numbers counts against it.</source>
        <translation>朝坐标减小方向通过的量计为负值。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>起点 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>silt::ProjectFlows</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Silt projects (*.siltproject)</source>
        <translation>Silt 项目 (*.siltproject)</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>无法保存项目。</translation>
    </message>
    <message>
        <source>The project could not be opened. Its levels still open by themselves.</source>
        <translation>无法打开项目。其关卡仍可单独打开。</translation>
    </message>
    <message>
        <source>Silt scenes (*.silt *.json)</source>
        <translation>Silt 场景 (*.silt *.json)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>无法打开场景。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The project could not be exported.</source>
        <translation>无法导出项目。</translation>
    </message>
    <message>
        <source>Exported the project to %1</source>
        <translation>已将项目导出到 %1</translation>
    </message>
    <message>
        <source>The project could not be changed.</source>
        <translation>无法更改项目。</translation>
    </message>
    <message>
        <source>An export takes the levels as they are saved. Save the open ones first?</source>
        <translation>导出使用已保存的关卡。要先保存已打开的关卡吗？</translation>
    </message>
    <message>
        <source>The project has other materials, types or prefabs of the same names, which will replace these of the level: %1</source>
        <translation>项目中有同名的其他材料、类型或预制件，它们将替换关卡中的以下内容：%1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>添加关卡</translation>
    </message>
</context>
<context>
    <name>silt::ProjectPanel</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>A project is the levels of one game, which share their materials and stamps. Start one in the Project menu, and add scenes to it.</source>
        <translation>项目是一个游戏的全部关卡，它们共用材料和图章。请在“项目”菜单中新建一个，并向其中添加场景。</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add This Scene</source>
        <translation>添加此场景(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove from the Project</source>
        <translation>从项目中移除(&amp;R)</translation>
    </message>
    <message>
        <source>Its files stay.</source>
        <translation>其文件会保留。</translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation>上移关卡(&amp;U)</translation>
    </message>
    <message>
        <source>Move Level &amp;Down</source>
        <translation>下移关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Undo the Project&apos;s Last &amp;Change</source>
        <translation>撤销项目的上次更改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export All</source>
        <translation>全部导出(&amp;E)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1 was exported, but failed its last check. %2</source>
        <translation>%1 已导出，但未通过上次检查。%2</translation>
    </message>
    <message>
        <source>Ne&amp;w Level…</source>
        <translation>新建关卡(&amp;W)…</translation>
    </message>
    <message>
        <source>Add &amp;Levels…</source>
        <translation>添加关卡(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>silt::QuickMaterials</name>
    <message>
        <source>Fa&amp;vourite and Recent</source>
        <translation>收藏与最近使用(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Favourite</source>
        <translation>收藏(&amp;F)</translation>
    </message>
    <message>
        <source>Keeps the chosen material in this row, with a number key.</source>
        <translation>将所选材料保留在此行，并分配一个数字键。</translation>
    </message>
    <message>
        <source>&amp;Previous Material</source>
        <translation>上一种材料(&amp;P)</translation>
    </message>
    <message>
        <source>Switches between the last two materials.</source>
        <translation>在最近两种材料之间切换。</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>尚无收藏</translation>
    </message>
    <message>
        <source>No recent materials yet</source>
        <translation>尚无最近使用的材料</translation>
    </message>
    <message>
        <source>Remove from &amp;Favourites</source>
        <translation>取消收藏(&amp;F)</translation>
    </message>
    <message>
        <source>Add to &amp;Favourites</source>
        <translation>加入收藏(&amp;F)</translation>
    </message>
    <message>
        <source>There is room for %1 favourites. Right-click one to remove it.</source>
        <translation>最多可收藏 %1 种材料。右键单击可将其移除。</translation>
    </message>
    <message>
        <source>Favourite %1</source>
        <translation>收藏 %1</translation>
    </message>
    <message>
        <source>Recent %1</source>
        <translation>最近 %1</translation>
    </message>
</context>
<context>
    <name>silt::Recovery</name>
    <message>
        <source>Silt did not end normally. Recover the unsaved work on these scenes?</source>
        <translation>Silt 上次未正常退出。要恢复这些场景中未保存的内容吗？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Autosave failed: %1</source>
        <translation>自动保存失败：%1</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>The scene could not be recovered.</source>
        <translation>无法恢复场景。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
</context>
<context>
    <name>silt::RunControl</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This run starts at tick %1: its scene, or Silt, has changed since it was saved. Stop and play to start from the design.</source>
        <translation>此次运行从第 %1 刻开始：保存之后，其场景或 Silt 已有改变。停止后再播放即可从设计开始。</translation>
    </message>
</context>
<context>
    <name>silt::Runner</name>
    <message>
        <source>There is not enough memory to run this scene.</source>
        <translation>内存不足，无法运行此场景。</translation>
    </message>
</context>
<context>
    <name>silt::SceneTabs</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>&amp;Next Scene</source>
        <translation>下一个场景(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Scene</source>
        <translation>上一个场景(&amp;V)</translation>
    </message>
</context>
<context>
    <name>silt::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>An edit at tick %1</source>
        <translation>第 %1 刻的编辑</translation>
    </message>
    <message>
        <source>Edits from tick %1 to %2</source>
        <translation>第 %1 刻至第 %2 刻的编辑</translation>
    </message>
    <message>
        <source>Drag to go to any tick that has been played. With Shift, drag out a loop.</source>
        <translation>拖动可转到已播放的任意一刻。按住 Shift 拖动可设定循环区间。</translation>
    </message>
    <message>
        <source>Once the scene has played, drag here to rewind it.</source>
        <translation>播放场景后，在此拖动即可回溯。</translation>
    </message>
</context>
<context>
    <name>silt::Sharing</name>
    <message>
        <source>Take the Project&apos;s Changes</source>
        <translation>采用项目的更改</translation>
    </message>
    <message>
        <source>Every level of the project now has these changes.</source>
        <translation>项目的每个关卡现在都有这些更改。</translation>
    </message>
    <message>
        <source>The level was saved, but its project could not be given its changes.</source>
        <translation>关卡已保存，但无法将其更改写入项目。</translation>
    </message>
    <message>
        <source>The project has another version of the prefab “%1”. Replace that in every level?</source>
        <translation>项目中有预制件“%1”的另一个版本。要在所有关卡中替换它吗？</translation>
    </message>
</context>
<context>
    <name>silt::StartPage</name>
    <message>
        <source>Go to the editor (Esc)</source>
        <translation>转到编辑器（Esc）</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>The scenes that you save or open will be listed here.</source>
        <translation>你保存或打开过的场景将列在这里。</translation>
    </message>
</context>
<context>
    <name>silt::StatusBar</name>
    <message>
        <source>Replaying %1 of %2</source>
        <translation>正在重放 %1 / %2</translation>
    </message>
    <message>
        <source>Drawing without OpenGL: %1</source>
        <translation>未使用 OpenGL 绘制：%1</translation>
    </message>
    <message>
        <source>Design: “%1” takes no paint</source>
        <translation>设计稿：无法在“%1”上绘制</translation>
    </message>
    <message>
        <source>Design: painting “%1”</source>
        <translation>设计稿：在“%1”上绘制</translation>
    </message>
    <message>
        <source>Playing: painting the run</source>
        <translation>播放中：绘制到本次运行</translation>
    </message>
    <message>
        <source>Paused: painting the run</source>
        <translation>已暂停：绘制到本次运行</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
</context>
<context>
    <name>silt::StoppedRunBar</name>
    <message>
        <source>&amp;Keep Strokes</source>
        <translation>保留笔画(&amp;K)</translation>
    </message>
    <message>
        <source>Put them in a new layer, where you drew them.</source>
        <translation>将笔画按绘制时的位置放入新图层。</translation>
    </message>
    <message>
        <source>B&amp;ake</source>
        <translation>烘焙(&amp;A)</translation>
    </message>
    <message>
        <source>Put the whole world in a new layer, as it was when it stopped.</source>
        <translation>将停止时的整个世界放入新图层。</translation>
    </message>
    <message>
        <source>Leave them out. Undo brings the run back.</source>
        <translation>不保留。可用“撤销”恢复此次运行。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>What you painted during the run is not in the design.</source>
        <translation>运行期间绘制的内容不在设计稿中。</translation>
    </message>
    <message>
        <source>The objects stay where you left them, but their marks are not in the design.</source>
        <translation>对象会留在你放下的位置，但它们留下的痕迹不在设计稿中。</translation>
    </message>
</context>
<context>
    <name>silt::StudyList</name>
    <message>
        <source>Probes and goals</source>
        <translation>探针和目标</translation>
    </message>
    <message>
        <source>met at %1</source>
        <translation>于第 %1 刻达成</translation>
    </message>
    <message>
        <source>failed at %1</source>
        <translation>于第 %1 刻失败</translation>
    </message>
</context>
<context>
    <name>silt::StudyPanel</name>
    <message>
        <source>Change Probe</source>
        <translation>更改探针</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>更改目标</translation>
    </message>
    <message>
        <source>Add &amp;Probe</source>
        <translation>添加探针(&amp;P)</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>How much there is in a region.</source>
        <translation>区域内有多少。</translation>
    </message>
    <message>
        <source>The mean of a region.</source>
        <translation>区域内的平均值。</translation>
    </message>
    <message>
        <source>How high a surface stands in a region.</source>
        <translation>区域内的表面有多高。</translation>
    </message>
    <message>
        <source>What crosses a line in a second.</source>
        <translation>每秒穿过一条线的量。</translation>
    </message>
    <message>
        <source>What has crossed a line in all.</source>
        <translation>穿过一条线的总量。</translation>
    </message>
    <message>
        <source>Add &amp;Goal</source>
        <translation>添加目标(&amp;G)</translation>
    </message>
    <message>
        <source>About the chosen probe, if there is one.</source>
        <translation>如果已选择探针，则针对该探针。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Place Probe &amp;Again</source>
        <translation>重新放置探针(&amp;A)</translation>
    </message>
    <message>
        <source>Go to Where It Was &amp;Decided</source>
        <translation>转到判定处(&amp;D)</translation>
    </message>
    <message>
        <source>Go to First &amp;Failure</source>
        <translation>转到首次失败处(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove Probe or Goal</source>
        <translation>移除探针或目标(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Show Probes</source>
        <translation>显示探针(&amp;S)</translation>
    </message>
    <message>
        <source>This run: %1.</source>
        <translation>本次运行：%1。</translation>
    </message>
    <message>
        <source>Measuring the past: tick %1 of %2</source>
        <translation>正在补测：第 %1 刻，共 %2 刻</translation>
    </message>
    <message>
        <source>A probe measures a region or a line, and is a curve in the plots. A goal says what a run should bring about.</source>
        <translation>探针测量一个区域或一条线，并在图表中显示为曲线。目标规定一次运行应达到的结果。</translation>
    </message>
    <message>
        <source>A scene has at most %1 probes.</source>
        <translation>一个场景最多有 %1 个探针。</translation>
    </message>
    <message>
        <source>Move Probe</source>
        <translation>移动探针</translation>
    </message>
    <message>
        <source>Add Probe</source>
        <translation>添加探针</translation>
    </message>
    <message>
        <source>The probe is in place.</source>
        <translation>探针已放置。</translation>
    </message>
    <message>
        <source>Drag along the line on the canvas. Esc calls it off.</source>
        <translation>在画布上拖出一条线。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Drag out the region on the canvas. Esc calls it off.</source>
        <translation>在画布上拖出一个区域。按 Esc 取消。</translation>
    </message>
    <message>
        <source>A scene has at most %1 goals.</source>
        <translation>一个场景最多有 %1 个目标。</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>移除目标</translation>
    </message>
    <message>
        <source>Remove Probe and Its Goals</source>
        <translation>移除探针及其目标</translation>
    </message>
    <message>
        <source>Remove Probe</source>
        <translation>移除探针</translation>
    </message>
    <message>
        <source>The goals about that probe have gone with it.</source>
        <translation>针对该探针的目标已一并移除。</translation>
    </message>
    <message>
        <source>That goal has not been decided yet.</source>
        <translation>该目标尚未判定。</translation>
    </message>
    <message>
        <source>What the ground puts on the objects in a region.</source>
        <translation>地面施加在区域内对象上的力。</translation>
    </message>
</context>
<context>
    <name>silt::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>Type a tick to go to, earlier or later.</source>
        <translation>输入要转到的刻，向前向后均可。</translation>
    </message>
    <message>
        <source>Playing on to tick %1. Go to End stops where it has got to.</source>
        <translation>正在播放至第 %1 刻。“转到末尾”可停在当前进度。</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <translation>录制(&amp;R)…</translation>
    </message>
    <message>
        <source>As a GIF, a video or numbered pictures.</source>
        <translation>录制为 GIF、视频或带编号的图片。</translation>
    </message>
    <message>
        <source>Rewind &amp;Memory…</source>
        <translation>回溯内存(&amp;M)…</translation>
    </message>
    <message>
        <source>Go to St&amp;art</source>
        <translation>转到开头(&amp;A)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>单步后退(&amp;K)</translation>
    </message>
    <message>
        <source>Go back by one tick.</source>
        <translation>后退一刻。</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>转到末尾(&amp;E)</translation>
    </message>
    <message>
        <source>The latest tick that has been played.</source>
        <translation>已播放到的最晚一刻。</translation>
    </message>
    <message>
        <source>L&amp;oop</source>
        <translation>循环(&amp;O)</translation>
    </message>
    <message>
        <source>Play a range over and over. Drag its ends on the timeline.</source>
        <translation>反复播放一个区间。可在时间轴上拖动其两端。</translation>
    </message>
    <message>
        <source>Loop from &amp;Here</source>
        <translation>设为循环起点(&amp;H)</translation>
    </message>
    <message>
        <source>Loop &amp;up to Here</source>
        <translation>设为循环终点(&amp;U)</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>已达成 %1 个目标，共 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n goal(s) failed</source>
        <translation>
            <numerusform>%n 个目标失败</numerusform>
        </translation>
    </message>
    <message>
        <source>All goals met</source>
        <translation>所有目标均已达成</translation>
    </message>
    <message>
        <source>All goals met so far</source>
        <translation>目前所有目标均满足</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Go to the first failure.</source>
        <translation>转到首次失败处。</translation>
    </message>
    <message>
        <source>Show the goals.</source>
        <translation>显示目标。</translation>
    </message>
</context>
<context>
    <name>silt::TransportBar</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>单步前进(&amp;T)</translation>
    </message>
    <message>
        <source>Advance by one tick.</source>
        <translation>前进一刻。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Return to the design.</source>
        <translation>返回设计稿。</translation>
    </message>
    <message>
        <source>&amp;Bake</source>
        <translation>烘焙(&amp;B)</translation>
    </message>
    <message>
        <source>Put the world as it is now in a new layer, and stop.</source>
        <translation>将当前的世界放入新图层，并停止运行。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed: 1× is %1 ticks a second</source>
        <translation>速度：1× 为每秒 %1 刻</translation>
    </message>
    <message>
        <source>¼×</source>
        <translation>¼×</translation>
    </message>
    <message>
        <source>½×</source>
        <translation>½×</translation>
    </message>
    <message>
        <source>1×</source>
        <translation>1×</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>4×</source>
        <translation>4×</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
</context>
<context>
    <name>silt::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::CanvasPilot</name>
    <message>
        <source>You steer the player: %1 move, %2 jumps, %3 uses a lever, %4 the tool, and %5 takes the next.</source>
        <translation>你正在操控玩家：%1 移动，%2 跳跃，%3 扳动拉杆，%4 使用工具，%5 切换工具。</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>操控</translation>
    </message>
</context>
<context>
    <name>silt::cells::CellEditor</name>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>&amp;New 2D Scene…</source>
        <translation>新建 2D 场景(&amp;N)…</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>&amp;Import Picture or Level…</source>
        <translation>导入图片或关卡(&amp;I)…</translation>
    </message>
    <message>
        <source>Pictures and levels (%1)</source>
        <translation>图片和关卡 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>对象类型…</translation>
    </message>
    <message>
        <source>Define types of your own, with fields for your game to read.</source>
        <translation>定义自己的类型，带有供游戏读取的字段。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
</context>
<context>
    <name>silt::cells::CopyBox</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A copy of the prefab “%1”.</source>
        <translation>预制件“%1”的副本。</translation>
    </message>
    <message>
        <source>Part of a copy of the prefab “%1”.</source>
        <translation>预制件“%1”的副本的一部分。</translation>
    </message>
    <message>
        <source>Removed here: %1</source>
        <translation>此处已移除：%1</translation>
    </message>
    <message>
        <source>Overrides: %1</source>
        <translation>覆盖：%1</translation>
    </message>
    <message>
        <source>Take the prefab&apos;s value</source>
        <translation>采用预制件的值</translation>
    </message>
</context>
<context>
    <name>silt::cells::GameMenu</name>
    <message>
        <source>Back to the Editor (Esc)</source>
        <translation>返回编辑器 (Esc)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 / click</source>
        <translation>%1 / 点击</translation>
    </message>
    <message>
        <source>Choose a brush</source>
        <translation>选择画笔</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Change the Keys…</source>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>关卡完成</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡次数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Watch Again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Replace the Solution</source>
        <translation>替换解法</translation>
    </message>
    <message>
        <source>Keep as the Solution</source>
        <translation>保留为解法</translation>
    </message>
    <message>
        <source>Kept as the solution</source>
        <translation>已保留为解法</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>你死了</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没有成功</translation>
    </message>
    <message>
        <source>Rewind (%1)</source>
        <translation>倒回 (%1)</translation>
    </message>
    <message>
        <source>Restart (%1)</source>
        <translation>重新开始 (%1)</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>未达成：%1</translation>
    </message>
</context>
<context>
    <name>silt::cells::Hud</name>
    <message>
        <source>%1: pull</source>
        <translation>%1：扳动</translation>
    </message>
    <message>
        <source>Click to pull</source>
        <translation>点击以扳动</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>加热</translation>
    </message>
    <message>
        <source>Cool</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Throw: %1</source>
        <translation>投掷：%1</translation>
    </message>
    <message>
        <source>Spray: %1</source>
        <translation>喷洒：%1</translation>
    </message>
    <message>
        <source>Rewinding</source>
        <translation>正在倒回</translation>
    </message>
    <message>
        <source>Move to go on</source>
        <translation>移动以继续</translation>
    </message>
    <message>
        <source>Watching the solution · %1: faster · Esc: leave</source>
        <translation>正在观看解法 · %1：加速 · Esc：退出</translation>
    </message>
    <message>
        <source>Faster · %1: normal speed</source>
        <translation>加速中 · %1：正常速度</translation>
    </message>
    <message>
        <source>Hold %1 to rewind</source>
        <translation>按住 %1 以倒回</translation>
    </message>
    <message>
        <source>%1: pause and see the keys · Esc: leave</source>
        <translation>%1：暂停并查看按键 · Esc：退出</translation>
    </message>
    <message>
        <source>Collected: %1 of %2</source>
        <translation>已收集：%1 / %2</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1，至多 %2</translation>
    </message>
    <message>
        <source>hold for %1</source>
        <translation>再坚持 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::HudPainter</name>
    <message>
        <source>Health</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>气息</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportDialog</name>
    <message>
        <source>&amp;Dither</source>
        <translation>抖动(&amp;D)</translation>
    </message>
    <message>
        <source>Keep the picture&apos;s own &amp;colours</source>
        <translation>保留图片原有的颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Leave &amp;room for it to collapse</source>
        <translation>留出坍塌的空间(&amp;R)</translation>
    </message>
    <message>
        <source>Stay &amp;linked to the file</source>
        <translation>保持与文件的链接(&amp;L)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose at least one material.</source>
        <translation>请至少选择一种材料。</translation>
    </message>
    <message>
        <source>A new scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>A layer of this scene</source>
        <translation>此场景的图层</translation>
    </message>
    <message>
        <source>Mix materials to come nearer to the picture&apos;s colours.</source>
        <translation>混合多种材料，以更接近图片的颜色。</translation>
    </message>
    <message>
        <source>Each cell behaves as its material, but keeps the colour of its pixel.</source>
        <translation>每个单元格的行为取决于其材料，但保留对应像素的颜色。</translation>
    </message>
    <message>
        <source>Make the new scene larger than the picture.</source>
        <translation>让新场景比图片更大。</translation>
    </message>
    <message>
        <source>None: take the nearest colour</source>
        <translation>无：取最接近的颜色</translation>
    </message>
    <message>
        <source>A JSON file, or a game&apos;s materials.xml, that says which exact colour stands for which material.</source>
        <translation>一个 JSON 文件或游戏的 materials.xml，指明哪种确切的颜色代表哪种材料。</translation>
    </message>
    <message>
        <source>Choose a colour key</source>
        <translation>选择颜色对照表</translation>
    </message>
    <message>
        <source>Choose a Colour Key</source>
        <translation>选择颜色对照表</translation>
    </message>
    <message>
        <source>Colour keys (*.json *.xml)</source>
        <translation>颜色对照表 (*.json *.xml)</translation>
    </message>
    <message>
        <source>Import &amp;as:</source>
        <translation>导入为(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Materials:</source>
        <translation>材料(&amp;M)：</translation>
    </message>
    <message>
        <source>Colour &amp;key:</source>
        <translation>颜色对照表(&amp;K)：</translation>
    </message>
    <message>
        <source>As a &amp;backdrop, which is only seen</source>
        <translation>作为仅供观看的布景(&amp;B)</translation>
    </message>
    <message>
        <source>The layers reload whenever another program saves the file.</source>
        <translation>其他程序保存该文件时，图层会重新加载。</translation>
    </message>
</context>
<context>
    <name>silt::cells::ImportPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>silt::cells::InspectorPanel</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove &amp;Object</source>
        <translation>移除对象(&amp;O)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Objects are edited here. Place one with its tool, or choose one above. Point at a body for its mass and speed.</source>
        <translation>在此编辑对象。用相应工具放置一个，或在上方选择。指向刚体可查看其质量和速度。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>复制对象</translation>
    </message>
    <message>
        <source>%1 objects of different types are selected.</source>
        <translation>已选择 %1 个不同类型的对象。</translation>
    </message>
    <message>
        <source>%1 objects are selected. The values are those of “%2”, and a change goes to all.</source>
        <translation>已选择 %1 个对象。显示的是“%2”的值，更改会应用到全部。</translation>
    </message>
    <message>
        <source>Copy the selected objects, with their links.</source>
        <translation>复制所选对象及其连接。</translation>
    </message>
    <message>
        <source>Delete the selected objects. So does the Delete key.</source>
        <translation>删除所选对象。Delete 键也可以。</translation>
    </message>
    <message>
        <source>Set Properties</source>
        <translation>设置属性</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialChooser</name>
    <message>
        <source>Your own choice</source>
        <translation>自选</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Crumble: powders</source>
        <translation>崩塌：粉末</translation>
    </message>
    <message>
        <source>Burn: fuel and fire</source>
        <translation>燃烧：燃料和火</translation>
    </message>
    <message>
        <source>Melt: liquids</source>
        <translation>熔化：液体</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材料</translation>
    </message>
</context>
<context>
    <name>silt::cells::MaterialPanel</name>
    <message>
        <source>&amp;Edit Material</source>
        <translation>编辑材料(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>复制(&amp;D)…</translation>
    </message>
    <message>
        <source>An independent copy, with copies of its reactions.</source>
        <translation>创建独立的副本，同时复制其反应。</translation>
    </message>
    <message>
        <source>In&amp;herit…</source>
        <translation>继承(&amp;H)…</translation>
    </message>
    <message>
        <source>A material that follows this one in all that you do not change.</source>
        <translation>创建一种材料，凡未更改的属性都跟随此材料。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>From the scene and all its layers. This stops the run.</source>
        <translation>从场景及其所有图层中移除。这会停止运行。</translation>
    </message>
    <message>
        <source>&amp;Import Library…</source>
        <translation>导入材料库(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport Library…</source>
        <translation>导出材料库(&amp;X)…</translation>
    </message>
    <message>
        <source>Whatever this scene has added to the built-in materials, or changed.</source>
        <translation>此场景在内置材料之外新增或更改的全部内容。</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热量</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Choose a material in the palette.</source>
        <translation>请在“材料板”中选择一种材料。</translation>
    </message>
    <message>
        <source>%1, inheriting from %2</source>
        <translation>%1，继承自 %2</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::NewSceneDialog</name>
    <message>
        <source>New Scene</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Solid: everything stays in</source>
        <translation>封闭：一切都留在场景内</translation>
    </message>
    <message>
        <source>Open: cells fall out</source>
        <translation>开放：单元格会掉出去</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大小(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>边界(&amp;E)：</translation>
    </message>
</context>
<context>
    <name>silt::cells::ObjectList</name>
    <message>
        <source>Name, type or key=value</source>
        <translation>名称、类型或 键=值</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>搜索对象</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The scene’s objects will be listed here.</source>
        <translation>场景的对象将列在这里。</translation>
    </message>
    <message>
        <source>Go to the Selected Objects</source>
        <translation>转到所选对象</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeys</name>
    <message>
        <source>Run left</source>
        <translation>向左跑</translation>
    </message>
    <message>
        <source>Run right</source>
        <translation>向右跑</translation>
    </message>
    <message>
        <source>Climb or swim up</source>
        <translation>向上爬或游</translation>
    </message>
    <message>
        <source>Climb or swim down</source>
        <translation>向下爬或游</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Use a lever</source>
        <translation>扳动拉杆</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>下一个工具</translation>
    </message>
    <message>
        <source>Rewind (hold)</source>
        <translation>倒回（按住）</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayKeysDialog</name>
    <message>
        <source>Keys for Playing</source>
        <translation>游玩按键</translation>
    </message>
    <message>
        <source>Choose a key, and press the one to take its place. Delete leaves the place empty.</source>
        <translation>选择一个按键，再按下用来替换它的键。按 Delete 可留空。</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayMode</name>
    <message>
        <source>Keep Solution</source>
        <translation>保留解法</translation>
    </message>
    <message>
        <source>There is nothing to play yet. Place a player, make the scene a puzzle, or use Play from Here.</source>
        <translation>还没有可玩的内容。请放置玩家、将场景设为谜题，或使用“从此处游玩”。</translation>
    </message>
    <message>
        <source>The run cannot go on.</source>
        <translation>运行无法继续。</translation>
    </message>
</context>
<context>
    <name>silt::cells::PlayScreen</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>silt::cells::PrefabPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Search prefabs</source>
        <translation>搜索预制件</translation>
    </message>
    <message>
        <source>A prefab is a part whose copies all follow when you edit it. Select some cells and objects, and click + to make one.</source>
        <translation>预制件是一种部件，编辑它时所有副本都会随之改变。选择一些单元格和对象，然后点击 + 即可创建。</translation>
    </message>
    <message>
        <source>Make Prefab…</source>
        <translation>创建预制件…</translation>
    </message>
    <message>
        <source>Turn the selected cells and objects into a part that you can place many times.</source>
        <translation>将所选单元格和对象变成可多次放置的部件。</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>放置预制件</translation>
    </message>
    <message>
        <source>Put a copy of the prefab on the pointer.</source>
        <translation>将预制件的副本放到指针上。</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>编辑预制件</translation>
    </message>
    <message>
        <source>Open the prefab in a tab. Saving it there updates every copy.</source>
        <translation>在标签页中打开预制件。在那里保存即可更新所有副本。</translation>
    </message>
    <message>
        <source>Import a Scene as a Prefab…</source>
        <translation>将场景导入为预制件…</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>删除预制件</translation>
    </message>
    <message>
        <source>Its copies in this scene become plain cells and objects.</source>
        <translation>它在此场景中的副本将变为普通的单元格和对象。</translation>
    </message>
    <message>
        <source>Revert Copy</source>
        <translation>还原副本</translation>
    </message>
    <message>
        <source>Take back every override of the selected copies.</source>
        <translation>撤回所选副本的所有覆盖。</translation>
    </message>
    <message>
        <source>Detach Copy</source>
        <translation>分离副本</translation>
    </message>
    <message>
        <source>Make plain cells and objects of the selected copies.</source>
        <translation>将所选副本变为普通的单元格和对象。</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Shared by the project</source>
        <translation>由项目共用</translation>
    </message>
    <message>
        <source>Only in this scene</source>
        <translation>仅在此场景中</translation>
    </message>
    <message>
        <source>There is no prefab yet. Select something, and make one of it.</source>
        <translation>还没有预制件。请选择一些内容来创建一个。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The prefab could not be opened.</source>
        <translation>无法打开预制件。</translation>
    </message>
</context>
<context>
    <name>silt::cells::PuzzleBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The cells that are left. Key: %1</source>
        <translation>剩余的单元格。按键：%1</translation>
    </message>
    <message>
        <source>Brush size %1</source>
        <translation>画笔大小 %1</translation>
    </message>
</context>
<context>
    <name>silt::cells::ReactionsPage</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>Comes from: %1.</source>
        <translation>来源：%1。</translation>
    </message>
</context>
<context>
    <name>silt::cells::ScenePanel</name>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>As a multiple of the usual.</source>
        <translation>常规值的倍数。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境温度</translation>
    </message>
    <message>
        <source>The temperature of the air, and of new cells that have none of their own.</source>
        <translation>空气的温度，也是没有自身初始温度的新单元格的温度。</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>To the right, or to the left if it is below zero.</source>
        <translation>向右吹，小于零时向左吹。</translation>
    </message>
    <message>
        <source>cells/tick</source>
        <translation>格/刻</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Cells fall out through open edges.</source>
        <translation>单元格会从开放的边界掉出去。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed always gives the same run. Changing it stops this one.</source>
        <translation>相同的随机种子总是得到相同的运行结果。更改它会停止本次运行。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>随机种子是 0 至 %1 之间的整数。</translation>
    </message>
    <message>
        <source>It pulls</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Liquids have waves and pressure only while gravity pulls down.</source>
        <translation>只有重力向下时，液体才有波浪和压力。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The air insulates</source>
        <translation>空气隔热</translation>
    </message>
    <message>
        <source>Heat then passes only between cells that touch, so ice and lava last.</source>
        <translation>热量只在相接触的格子间传递，因此冰和熔岩能持久。</translation>
    </message>
    <message>
        <source>Cut solids stay</source>
        <translation>切断的固体不落下</translation>
    </message>
    <message>
        <source>A piece that loses its support then hangs in the air. Loose layers still move.</source>
        <translation>失去支撑的碎块会悬在空中。松散图层仍会移动。</translation>
    </message>
</context>
<context>
    <name>silt::cells::SizeField</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>格</translation>
    </message>
</context>
<context>
    <name>silt::cells::StampPanel</name>
    <message>
        <source>Search stamps</source>
        <translation>搜索图章</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>A stamp is a part that you can place again in any scene. Select some cells, and click + to save them as one.</source>
        <translation>图章是可在任何场景中重复放置的部件。选中一些单元格，再单击 + 即可将其存为图章。</translation>
    </message>
    <message>
        <source>Save Selection as Stam&amp;p…</source>
        <translation>将选区存为图章(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation>删除图章(&amp;D)…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The stamp could not be opened.</source>
        <translation>无法打开图章。</translation>
    </message>
    <message>
        <source>Select something first.</source>
        <translation>请先建立选区。</translation>
    </message>
    <message>
        <source>New Stamp</source>
        <translation>新建图章</translation>
    </message>
    <message>
        <source>Name of the new stamp, in up to %1 characters:</source>
        <translation>新图章的名称（最多 %1 个字符）：</translation>
    </message>
    <message>
        <source>Replace the stamp “%1”?</source>
        <translation>要替换图章“%1”吗？</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>The stamp could not be saved.</source>
        <translation>无法保存图章。</translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation>要永久删除图章“%1”吗？</translation>
    </message>
</context>
<context>
    <name>silt::cells::ViewOptions</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>&amp;Materials</source>
        <translation>材料(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Temperature</source>
        <translation>温度(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Air</source>
        <translation>空气(&amp;A)</translation>
    </message>
    <message>
        <source>Pr&amp;essure</source>
        <translation>压力(&amp;E)</translation>
    </message>
    <message>
        <source>A&amp;wake Tiles</source>
        <translation>活跃区块(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Dim Other Layers</source>
        <translation>调暗其他图层(&amp;D)</translation>
    </message>
    <message>
        <source>What the canvas shows (F5 to F10)</source>
        <translation>画布显示的内容（F5 至 F10）</translation>
    </message>
    <message>
        <source>&amp;Bodies</source>
        <translation>刚体(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>光照(&amp;L)</translation>
    </message>
    <message>
        <source>Show Links</source>
        <translation>显示连线</translation>
    </message>
</context>
<context>
    <name>silt::clouds::CloudEditor</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Particles a tick</source>
        <translation>每刻粒子数</translation>
    </message>
    <message>
        <source>&amp;Surface</source>
        <translation>表面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Particles</source>
        <translation>粒子(&amp;P)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Change the Look</source>
        <translation>更改外观</translation>
    </message>
    <message>
        <source>Pi&amp;xelate or Not</source>
        <translation>开启/关闭像素化(&amp;X)</translation>
    </message>
    <message>
        <source>The Scene panel has the size of a pixel.</source>
        <translation>像素大小可在“场景”面板中设置。</translation>
    </message>
    <message>
        <source>Outli&amp;ne or Not</source>
        <translation>开启/关闭描边(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit Type</source>
        <translation>编辑类型(&amp;E)</translation>
    </message>
    <message>
        <source>Edit &amp;Interactions</source>
        <translation>编辑相互作用(&amp;I)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Interactions</source>
        <translation>相互作用</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>New Particle C&amp;louds</source>
        <translation>新建粒子云(&amp;L)</translation>
    </message>
    <message>
        <source>Import &amp;Pixel Particle Palooza Scene…</source>
        <translation>导入 Pixel Particle Palooza 场景(&amp;P)…</translation>
    </message>
    <message>
        <source>Box Cloud</source>
        <translation>方形粒子云</translation>
    </message>
    <message>
        <source>Pixel Particle Palooza scenes (*.json)</source>
        <translation>Pixel Particle Palooza 场景 (*.json)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>无法导入文件。</translation>
    </message>
    <message>
        <source>Mo&amp;ve Objects</source>
        <translation>移动对象(&amp;V)</translation>
    </message>
    <message>
        <source>Drag an object, an arrow or a ring · Scene ▸ Add places one · right button orbits</source>
        <translation>拖动对象、箭头或圆环 · 用“场景 ▸ 添加”放置对象 · 右键旋转视角</translation>
    </message>
    <message>
        <source>&amp;Spray</source>
        <translation>喷枪(&amp;S)</translation>
    </message>
    <message>
        <source>Hold to spray the chosen type · Shift erases · right button orbits</source>
        <translation>按住以喷洒所选类型 · Shift 擦除 · 右键旋转视角</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Removes this layer&apos;s particles, or the run&apos;s, at any depth · right button orbits</source>
        <translation>擦除此图层或运行中任意深度的粒子 · 右键旋转视角</translation>
    </message>
    <message>
        <source>&amp;As the Sprite</source>
        <translation>按精灵显示(&amp;A)</translation>
    </message>
    <message>
        <source>Look through the sprite&apos;s camera, at the pixels that are exported.</source>
        <translation>通过精灵的相机查看将被导出的像素。</translation>
    </message>
    <message>
        <source>Set Up the S&amp;prite…</source>
        <translation>设置精灵(&amp;P)…</translation>
    </message>
    <message>
        <source>Its size, frames, camera and colours, with a preview.</source>
        <translation>其尺寸、帧、相机和颜色，带预览。</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpriteDialog</name>
    <message>
        <source>It plays for %L1 s. Its sheet has %2 × %3 pixels.</source>
        <translation>播放 %L1 秒。精灵表为 %2 × %3 像素。</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Ticks apart</source>
        <translation>间隔刻数</translation>
    </message>
    <message>
        <source>First tick</source>
        <translation>第一刻</translation>
    </message>
    <message>
        <source>A world from before it plays on to it.</source>
        <translation>更早的世界会先运行到此刻。</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>无缝循环</translation>
    </message>
    <message>
        <source>The last frame leads into the first.</source>
        <translation>最后一帧衔接第一帧。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向数</translation>
    </message>
    <message>
        <source>Each gets a row of the sheet.</source>
        <translation>每个方向占精灵表的一行。</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Frame the whole effect</source>
        <translation>框住整个效果</translation>
    </message>
    <message>
        <source>Height in view</source>
        <translation>可见高度</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Colours and files</source>
        <translation>颜色和文件</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Limit the colours</source>
        <translation>限制颜色数</translation>
    </message>
    <message>
        <source>Use a &amp;Palette File…</source>
        <translation>使用调色板文件(&amp;P)…</translation>
    </message>
    <message>
        <source>Drop the &amp;Palette of %1</source>
        <translation>弃用 %1 色调色板(&amp;P)</translation>
    </message>
    <message>
        <source>Normal map beside a sheet</source>
        <translation>精灵表附带法线贴图</translation>
    </message>
    <message>
        <source>Aseprite JSON beside a sheet</source>
        <translation>精灵表附带 Aseprite JSON</translation>
    </message>
    <message>
        <source>Use a Palette</source>
        <translation>使用调色板</translation>
    </message>
    <message>
        <source>Palettes (%1)</source>
        <translation>调色板 (%1)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The palette could not be read.</source>
        <translation>无法读取调色板。</translation>
    </message>
</context>
<context>
    <name>silt::clouds::SpritePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Drag to turn the view, and with Shift to move it. The wheel zooms.</source>
        <translation>拖动以旋转视图，按住 Shift 拖动以平移。滚轮缩放。</translation>
    </message>
</context>
<context>
    <name>silt::clouds::StopsEditor</name>
    <message>
        <source>%L1 at %2%</source>
        <translation>%2% 处为 %L1</translation>
    </message>
</context>
<context>
    <name>silt::clouds::WorldForm</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
</context>
<context>
    <name>silt::terrain::GroundPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>silt::terrain::MaterialPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Grains</source>
        <translation>细粒</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>卵石</translation>
    </message>
    <message>
        <source>Lumps</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>Slick</source>
        <translation>湿滑</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>晶体</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>松散</translation>
    </message>
    <message>
        <source>Otherwise it never moves, like rock.</source>
        <translation>否则像岩石一样永不移动。</translation>
    </message>
    <message>
        <source>Angle of repose</source>
        <translation>休止角</translation>
    </message>
    <message>
        <source>The steepest slope at which it lies.</source>
        <translation>能保持稳定的最陡坡度。</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>压实率</translation>
    </message>
    <message>
        <source>The share of what an object presses down on that packs in, rather than being squeezed out.</source>
        <translation>被对象压到的材料中，被压实而非被挤出的比例。</translation>
    </message>
    <message>
        <source>&amp;Edit Material</source>
        <translation>编辑材料(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>复制(&amp;D)</translation>
    </message>
    <message>
        <source>A new material that starts out like this one.</source>
        <translation>以此材料为基础创建新材料。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>A terrain has at most %1 materials.</source>
        <translation>一个地形最多有 %1 种材料。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Washes away</source>
        <translation>冲蚀度</translation>
    </message>
    <message>
        <source>How readily rain takes it.</source>
        <translation>被雨水带走的难易程度。</translation>
    </message>
    <message>
        <source>Blows away</source>
        <translation>风蚀度</translation>
    </message>
    <message>
        <source>How readily wind takes it.</source>
        <translation>被风带走的难易程度。</translation>
    </message>
    <message>
        <source>It counts only in the force on an object.</source>
        <translation>只影响对象所受的力。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>kg/m³</source>
        <translation>kg/m³</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>内聚力</translation>
    </message>
    <message>
        <source>Pa</source>
        <translation>Pa</translation>
    </message>
</context>
<context>
    <name>silt::terrain::ObjectPanel</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>What the gizmo and the keyboard move.</source>
        <translation>操纵器和键盘所移动的内容。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>刻</translation>
    </message>
    <message>
        <source>When the object gets there. The later keys move along.</source>
        <translation>对象到达该处的时刻。之后的关键帧会随之移动。</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y (up)</source>
        <translation>Y（向上）</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>循环次数</translation>
    </message>
    <message>
        <source>How often it goes through its keys, each time from where it has got to.</source>
        <translation>走完全部关键帧的次数，每次都从上次到达的位置开始。</translation>
    </message>
    <message>
        <source>Pours</source>
        <translation>倾倒材料</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>l/s</source>
        <translation>L/s</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>定时结束</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The whole path</source>
        <translation>整条路径</translation>
    </message>
    <message>
        <source>At tick %1</source>
        <translation>第 %1 刻</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>结束刻</translation>
    </message>
    <message>
        <source>Follows the ground</source>
        <translation>跟随地面</translation>
    </message>
    <message>
        <source>It rises, falls and leans with the ground, as if its keys were made on the level.</source>
        <translation>它随地面起伏和倾斜，如同其关键帧是在平地上设置的。</translation>
    </message>
</context>
<context>
    <name>silt::terrain::ScenePanel</name>
    <message>
        <source>Weather in a run</source>
        <translation>运行中的天气</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>It cuts channels into slopes, and leaves fans below them.</source>
        <translation>它在斜坡上冲出沟壑，并在下方留下冲积扇。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>It builds dunes. What it blows off one side comes in on the other.</source>
        <translation>它堆起沙丘。从一侧吹出的沙会从另一侧进入。</translation>
    </message>
    <message>
        <source>Wind direction</source>
        <translation>风向</translation>
    </message>
    <message>
        <source>At 0 it blows along X, and at 90 toward the far side. The Wind tool goes by it too.</source>
        <translation>0 度沿 X 吹，90 度吹向远侧。风工具也使用此方向。</translation>
    </message>
    <message>
        <source>End tick</source>
        <translation>结束刻</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>定时结束</translation>
    </message>
    <message>
        <source>%1 × %2 columns of %L3 m, which make %L4 × %L5 m.</source>
        <translation>%1 × %2 柱，柱宽 %L3 m，合计 %L4 × %L5 m。</translation>
    </message>
    <message>
        <source>Change the Weather</source>
        <translation>更改天气</translation>
    </message>
</context>
<context>
    <name>silt::terrain::TerrainEditor</name>
    <message>
        <source>Add &amp;Stratum…</source>
        <translation>添加地层(&amp;S)…</translation>
    </message>
    <message>
        <source>Cover the ground with a new layer of even thickness.</source>
        <translation>用厚度均匀的新图层覆盖地面。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1 %2–%3 m</source>
        <translation>%1 %2–%3 m</translation>
    </message>
    <message>
        <source>New &amp;Terrain…</source>
        <translation>新建地形(&amp;T)…</translation>
    </message>
    <message>
        <source>Import &amp;Height Map or Mesh…</source>
        <translation>导入高度图或网格模型(&amp;H)…</translation>
    </message>
    <message>
        <source>Height maps and meshes (%1)</source>
        <translation>高度图和网格模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
</TS>
