# The WFRP names that bear on a fight, with no accents. Each list is for files in that language alone.
polish:
  bron jednoreczna: Hand Weapon
  miecz: Sword
  topor: Axe
  mlot: Hammer
  maczuga: Mace
  palka: Club
  bron dwureczna: Great Weapon
  miecz dwureczny: Great Weapon
  topor dwureczny: Great Weapon
  halabarda: Halberd
  wlocznia: Spear
  korbacz: Flail
  morgensztern: Morning Star
  kopia: Lance
  lanca: Demilance
  szpada: Foil
  kij: Quarter Staff
  tarcza: Shield
  puklerz: Buckler
  lewak: Main Gauche
  lamacz mieczy: Sword-breaker
  sztylet: Dagger
  noz: Dagger
  krotki luk: Short Bow
  luk krotki: Short Bow
  luk: Bow
  dlugi luk: Longbow
  luk dlugi: Longbow
  elfi luk: Elfbow
  kusza: Crossbow
  kusza pistoletowa: Crossbow Pistol
  kusza samopowtarzalna: Repeater Crossbow
  proca: Sling
  pistolet: Pistol
  rusznica: Firearm
  oszczep: Javelin
  bron naturalna: Natural Weapons
  kly: Teeth
  zeby: Teeth
  pazury: Claws
  szpony: Claws
  lekki pancerz: Light Armour
  lekka zbroja: Light Armour
  sredni pancerz: Medium Armour
  srednia zbroja: Medium Armour
  ciezki pancerz: Heavy Armour
  ciezka zbroja: Heavy Armour
  skorzana kurta: Leather Jack
  skorzany kaftan: Leather Jerkin
  kaftan kolczy: Mail Shirt
  unik: Dodge Blow
  uniki: Dodge Blow
  silny cios: Strike Mighty Blow
  morderczy atak: Strike to Injure
  ogluszanie: Strike to Stun
  rozbrojenie: Disarm
  blyskawiczny blok: Lightning Parry
  oburecznosc: Ambidextrous
  szybkie wyciagniecie: Quick Draw
  strzal precyzyjny: Mighty Shot
  strzal przebijajacy: Sure Shot
  strzal mierzony: Sharpshooter
  blyskawiczne przeladowanie: Rapid Reload
  bijatyka: Street Fighting
  szal bojowy: Frenzy
  straszny: Frightening
  nieustraszony: Fearless
  ozywieniec: Undead
  krzepki: Sturdy
  urodzony wojownik: Warrior Born
  strzelec wyborowy: Marksman
  bardzo silny: Very Strong
  niezwykle odporny: Very Resilient
  szybki refleks: Lightning Reflexes
  twardziel: Hardy
  bardzo szybki: Fleet Footed
  spostrzegawczosc: Perception
  szabla: Rapier
  rapier: Rapier
  siec: Net
  bicz: Whip
  garlacz: Blunderbuss
  widzenie w ciemnosci: Night Vision
  przerazajacy: Terrifying
  leczenie: Heal
  splatanie magii: Channelling

french:
  arme a une main: Hand Weapon
  epee: Sword
  hache: Axe
  marteau: Hammer
  masse: Mace
  masse d armes: Mace
  gourdin: Club
  massue: Club
  arme a deux mains: Great Weapon
  epee a deux mains: Great Weapon
  hache a deux mains: Great Weapon
  hallebarde: Halberd
  lance: Spear
  fleau: Flail
  fleau d armes: Flail
  morgenstern: Morning Star
  lance de cavalerie: Lance
  demi lance: Demilance
  rapiere: Rapier
  fleuret: Foil
  baton: Quarter Staff
  bouclier: Shield
  rondache: Buckler
  brise lame: Sword-breaker
  brise lames: Sword-breaker
  dague: Dagger
  couteau: Dagger
  arc court: Short Bow
  arc: Bow
  arc long: Longbow
  arc elfique: Elfbow
  arbalete: Crossbow
  arbalete de poing: Crossbow Pistol
  arbalete a repetition: Repeater Crossbow
  fronde: Sling
  pistolet: Pistol
  arquebuse: Firearm
  javelot: Javelin
  armes naturelles: Natural Weapons
  crocs: Teeth
  dents: Teeth
  griffes: Claws
  armure legere: Light Armour
  armure moyenne: Medium Armour
  armure lourde: Heavy Armour
  veste de cuir: Leather Jack
  gilet de cuir: Leather Jerkin
  gilet de mailles: Mail Shirt
  esquive: Dodge Blow
  coups puissants: Strike Mighty Blow
  coups precis: Strike to Injure
  coups assommants: Strike to Stun
  desarmement: Disarm
  parade eclair: Lightning Parry
  ambidextre: Ambidextrous
  sur ses gardes: Quick Draw
  tir en puissance: Mighty Shot
  tir de precision: Sure Shot
  adresse au tir: Sharpshooter
  rechargement rapide: Rapid Reload
  combat de rue: Street Fighting
  frenesie: Frenzy
  effrayant: Frightening
  sans peur: Fearless
  mort vivant: Undead
  robuste: Sturdy
  guerrier ne: Warrior Born
  tireur d elite: Marksman
  force accrue: Very Strong
  resistance accrue: Very Resilient
  reflexes eclairs: Lightning Reflexes
  reflexes eclair: Lightning Reflexes
  dur a cuire: Hardy
  course a pied: Fleet Footed
  sabre: Rapier
  filet: Net
  fouet: Whip
  tromblon: Blunderbuss
  vision nocturne: Night Vision
  terrifiant: Terrifying
  soins: Heal
  focalisation: Channelling

italian:
  arma a una mano: Hand Weapon
  arma ad una mano: Hand Weapon
  spada: Sword
  ascia: Axe
  martello: Hammer
  mazza: Mace
  randello: Club
  clava: Club
  arma a due mani: Great Weapon
  spadone: Great Weapon
  alabarda: Halberd
  lancia: Spear
  flagello: Flail
  stella del mattino: Morning Star
  lancia da cavaliere: Lance
  stocco: Rapier
  fioretto: Foil
  bastone: Quarter Staff
  scudo: Shield
  brocchiero: Buckler
  spezzalama: Sword-breaker
  pugnale: Dagger
  coltello: Dagger
  arco corto: Short Bow
  arco: Bow
  arco lungo: Longbow
  arco elfico: Elfbow
  balestra: Crossbow
  balestra a ripetizione: Repeater Crossbow
  fionda: Sling
  pistola: Pistol
  archibugio: Firearm
  giavellotto: Javelin
  armi naturali: Natural Weapons
  zanne: Teeth
  denti: Teeth
  artigli: Claws
  armatura leggera: Light Armour
  armatura media: Medium Armour
  armatura pesante: Heavy Armour
  giacca di cuoio: Leather Jack
  schivare: Dodge Blow
  colpo poderoso: Strike Mighty Blow
  colpire per ferire: Strike to Injure
  colpire per stordire: Strike to Stun
  disarmare: Disarm
  parata fulminea: Lightning Parry
  ambidestro: Ambidextrous
  estrazione rapida: Quick Draw
  tiro poderoso: Mighty Shot
  ricarica rapida: Rapid Reload
  furia: Frenzy
  spaventoso: Frightening
  impavido: Fearless
  non morto: Undead
  guerriero nato: Warrior Born
  molto forte: Very Strong
  molto resistente: Very Resilient
  riflessi fulminei: Lightning Reflexes
  percepire: Perception
  sciabola: Rapier
  rete: Net
  frusta: Whip
  visione notturna: Night Vision
  terrificante: Terrifying
  guarire: Heal
