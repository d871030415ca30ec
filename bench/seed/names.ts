const words = (text: string): string[] => text.trim().split(/\s+/);

export const FIRST_NAMES = words(`
  Abdullahi Abubakar Adaeze Adéọlá Aisha Amaka Aminu Asma Ayodele Babatunde Bashir Bilkisu Blessing Bukola Chidi Chinwe
  Ɗanjuma Dauda Ebere Emeka Fatima Folake Funmilayo Garba Habiba Hadiza Halima Hauwa Ifeoma Ikenna Jamila Kabiru Kehinde
  Khadija Ladi Lanre Maryam Morenike Murtala Nafisa Ngozi Nura Obinna Rahma Rukayya Sadiq Safiya Segun Taiwo Tunde Yetunde
  Zainab`);

export const LAST_NAMES = words(`
  Abiodun Adamu Adebayo Adeleke Afolabi Ahmed Ajayi Akande Akpan Aliyu Anyanwu Balogun Bello Chukwu Dangana Danladi Edet
  Ekwueme Eze Fashola Gambo Haruna Hassan Ibrahim Idris Igwe Isah Jibril Jimoh Kalu Lawal Mahmud Maikano Musa Mustapha
  Nwachukwu Nwosu Obi Odukoya Ogunleye Ojo Okafor Okeke Okonkwo Oladipo Olawale Onyeka Oyewole Rabiu Salami Sani Shehu
  Suleiman Tijjani Uche Udoh Umar Usman Yakubu Yusuf`);
