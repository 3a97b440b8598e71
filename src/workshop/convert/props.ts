import type { KitRules } from "../../model/capabilities/kit.ts";

type ByGenre<T> = Readonly<Record<KitRules["genre"], T>>;

/** What each genre has in place of the other's props. The first of each pair is a pattern, in the singular. */
// biome-ignore format: a table
export const PROPS: ByGenre<readonly (readonly [words: string, prop: string])[]> = {
  "science-fiction": [
    ["torch and lantern", "light"], ["torchlight|lamplight|candlelight", "light"], ["torch", "flare"], ["lantern", "lamp"],
    ["flagstone|paving stone", "floor plate"], ["stonework|masonry", "wall paneling"], ["mortar", "sealant"], ["portcullis", "blast gate"],
    ["dungeon", "complex"], ["(?:treasure )?chest(?= or other| lid)|(?<=\\ba )chest(?!-)", "locker"], ["treasure", "prize"], ["crossbow", "bolt launcher"],
    ["ballista", "harpoon gun"], ["catapult", "launcher"], ["holy water|wine|vinegar", "solvent"], ["gp|gold pieces", "credit"],
    ["coin", "credstick"], ["straw|rushes", "packing foam"], ["sack of stones", "counterweight"], ["sack", "bag"], ["cloak", "coat"],
    ["gauntlet", "armored glove"], ["tapestry", "wall hanging"], ["parchment|scroll", "printout"], ["chicken|mule|goat", "drone"],
    ["water clock", "drip timer"], ["sandglass|hourglass", "sand timer"], ["oak|oaken|wooden", "composite"], ["timber", "girder"],
    ["iron|bronze|brass", "steel"], ["log", "crate"], ["(?<!you |to )shield", "panel"], ["denizen", "resident"],
    ["lurking monster", "lookout"], ["monster", "creature"], ["lair", "den"], ["potion", "serum"], ["wizard|mage|sorcerer", "technomancer"],
    ["cleric|priest|druid", "mystic"], ["knight", "soldier"], ["adventurer", "explorer"], ["castle", "station"], ["king", "governor"],
    ["scabbard", "holster"], ["flour", "powder"], ["lamp oil", "fuel"], ["blacksmith|smith", "machinist"], ["flagon|tankard", "mug"],
  ],
  fantasy: [
    ["laser beam|laser", "burning ray"], ["scanner beam", "ward"], ["(?:motion |weight |heat )?sensor|scanner", "warding rune"],
    ["camera", "crystal eye"], ["emitter|projector", "crystal"], ["(?:security )?robot|drone", "construct"], ["hologram", "illusion"],
    ["holographic", "illusory"], ["force field", "wall of force"],
    ["key ?card|badge", "token"], ["passcode|access code", "password"], ["deck plate|floor plate|floor panel", "flagstone"],
    ["deck", "floor"], ["bulkhead", "wall"], ["blast door", "iron door"], ["locker", "chest"], ["cable", "rope"],
    ["conduit", "pipe"], ["duct", "flue"], ["motor|servo", "winch"], ["hydraulic|pneumatic", "geared"],
    ["grenade", "bomb"], ["ration bar", "crust"], ["flare", "torch"], ["tape", "tie"], ["machine oil", "oil"], ["credstick", "purse"], ["credit", "coin"], ["plastic|polymer", "horn"], ["crew", "garrison"],
    ["technician|engineer", "artificer"], ["flashlight", "lantern"], ["filament", "wire"], ["cargo strap", "leather strap"], ["cargo net", "rope net"], ["cargo", "freight"], ["speaker", "brass mouth"],
  ],
};

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words.trim().split(/\s+/).join("|")})(e?s)?\\b`, "i");

/** Words that have no stand-in, and mark a trap as from the other genre. */
export const OUT_OF_PLACE: ByGenre<RegExp> = {
  "science-fiction": anyOf(`
    paladin peasant squire jester baron duke queen wagon horse pitchfork plate.mail chain.mail alchemist faerie imp quill
    drawbridge moat tavern village bishop abbot monk herald pike halberd`),
  fantasy: anyOf(`
    computer hack hack(?:ed|er|ing) software firmware data network circuit wiring electronic electrical reactor plasma nanite nano\\w+
    radiation radio comm starship hull vacuum gravity cryo\\w* coolant module microchip sonic magnetic gel foam
    turret rifle gun bullet battery batteries generator capacitor power(?:ed)?.(?:line|feed|supply|down|up) cut.the.power program\\w* digital
    monitor display corporate corporation company security station lab laboratory medical medbay elevator fuel thruster
    piston compactor conveyor sprinkler breaker relay signal scan\\w* upload\\w* android alien spacesuit oxygen chemical
    electrode voltage welder welding servo tech technology technological automatic neon rubber maintenance console terminal keypad airlock
    screen chip implant antiseptic disinfectant clinic recycler canister ventilation zip spray.paint foil server galaxy wireless
    seal.your.armor power.cell explosive supervisor universe recharge trolley squatter vehicle`),
};

/** Scenery that a starship's crew could meet, but would not expect to. A stand-in for it seldom fits its sentence. */
export const ANTIQUE: RegExp = anyOf(`
  stone stonework masonry mason mortar keystone flint boulder millstone cairn parapet newel chimney hearth plaster lath arch
  timber log wood wooden oak firewood straw rushes hemp tar pitch soot charcoal quicklime resin sap horsehair wax tallow
  idol altar prayer incense tomb burial funeral shroud urn coffer cask keg gunpowder musket candle wineskin gourd trough
  sword hilt axe archer crossbow shield helmet javelin scroll parchment sandglass water.clock gong handcart
  alchemist necromancer illusionist conjurer shaman druid witch sapper woodsmen bandit tribal jailer gardener scarecrow compost
  gargoyle goblin hobgoblin elf elven dwarf dwarves hound mule chicken goat salamander toad frog minnow father.time
  torch lantern bow bowstring broom leaves rug grave unseen.servant cobweb wilted coin gauntlet lockpick cult pilgrim
  sigil rune glyph spirit ward pulley arrow rock rag pan bucket barrel feather sack gong mushroom moss
  sawn brick barrow gut.string wall.hanging`);

/** Gunpowder and cameras, which one game's fantasy has and the others' do not. */
export const POWDER: RegExp = anyOf("musket pistol gunpowder detonator explosives cannon blunderbuss camera chemical");
